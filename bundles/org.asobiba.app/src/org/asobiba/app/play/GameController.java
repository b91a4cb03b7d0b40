package org.asobiba.app.play;

import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.asobiba.app.InstalledGame;
import org.asobiba.core.match.Match;
import org.asobiba.core.match.Replay;
import org.asobiba.core.match.Setup;
import org.asobiba.core.option.BadOption;
import org.asobiba.core.option.Options;
import org.asobiba.core.platform.Guard;
import org.asobiba.core.platform.OptionTexts;
import org.asobiba.core.save.DealCode;
import org.asobiba.core.save.Playthrough;
import org.asobiba.core.save.SavedGame;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.plugins.Problem;
import org.asobiba.storage.Saves;
import org.asobiba.ui.Board;
import org.asobiba.ui.GameSite;
import org.asobiba.ui.Table;
import org.asobiba.ui.frame.GameFrame;
import org.asobiba.ui.widgets.Sheet;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/** Decides what is on show in one game's part: a new game, a resumed one, a replay, or the game's failure. */
public final class GameController implements GameSite {
    private static final Messages MESSAGES = Venue.MESSAGES;

    private final InstalledGame installed;
    private final Services services;
    private final Saves saves;
    private final Guard guard = new Guard(this::fail);
    private final NextOptions next;
    private @Nullable Venue venue;
    private @Nullable Loader loader;
    private Optional<Session> session = Optional.empty();
    private boolean firstGame = true;

    public GameController(InstalledGame installed, Services services) {
        this.installed = installed;
        this.services = services;
        saves = services.store().saves();
        saves.load(installed.id()).join();
        next = new NextOptions(installed.game(), services.store().settings());
    }

    @Override
    public <M, V, E> void show(Composite parent, Function<Table<M, V>, Board<M, V, E>> boards) {
        Composite content = services.notices().above(parent);
        GameFrame frame = new GameFrame(content, installed.name(), guard, services.appearance()::play);
        venue = new Venue(this, frame, services, boards);
        loader = new Loader(frame.display(), guard, () -> live().ifPresent(LiveSession::wake));
        content.addListener(SWT.Dispose, event -> {
            closeSession();
            loader().close();
        });
    }

    /** Gives a part whose own class failed a frame in which to say so. */
    public void ensureFrame(Composite parent, Optional<Throwable> cause) {
        if (venue == null) {
            Stream.of(parent.getChildren()).forEach(Control::dispose);
            show(parent, table -> {
                throw cause.map(IllegalStateException::new)
                        .orElseGet(() -> new IllegalStateException("its part did not call GameSite.show"));
            });
        }
    }

    public InstalledGame installed() {
        return installed;
    }

    public GameFrame frame() {
        return venue().frame();
    }

    public Optional<Session> session() {
        return session;
    }

    public Optional<LiveSession<?, ?, ?>> live() {
        return session.filter(LiveSession.class::isInstance).map(live -> (LiveSession<?, ?, ?>) live);
    }

    /** The level of the game on show, or of the next one. */
    public String level() {
        return installed
                .game()
                .sheet()
                .levelOf(
                        session.map(shown -> shown.progress().setup().options()).orElseGet(next::get));
    }

    /** Shows the game in progress if there is one. Otherwise it leaves what is on show, or else starts a game. */
    public void carryOn() {
        boolean waiting = live().isEmpty() && saves.inProgress(installed.id()).isPresent();
        if ((session.isEmpty() || waiting) && !guard.isTripped() && !loader().isBusy()) {
            backToPlay();
        }
        frame().setFocus();
    }

    public void newGame() {
        attempt(() -> deal(next.get(), DealCode.freshSeed(), false));
    }

    /** Starts a game with options that hold for this part until the preferences change. */
    public void playWith(Options options, long seed) {
        next.override(options);
        deal(options, seed, false);
    }

    public void deal(Options options, long seed, boolean practice) {
        attempt(() -> start(Setup.seeded(installed.game(), options, seed, practice)));
    }

    public void dealOfTheDay(LocalDate day) {
        attempt(() -> deal(next.get(), DealCode.seedOf(day), false));
        tell(MESSAGES.text("deal-of-the-day", day.toString()));
    }

    public void dealAgain() {
        session.map(shown -> shown.progress().setup()).ifPresent(setup -> {
            Playthrough playthrough = Playthrough.issue(setup.playthrough().seed(), true);
            attempt(() -> start(Setup.of(installed.game(), setup.options(), playthrough, setup.deal())));
        });
    }

    public void chooseLevel(String level) {
        try {
            next.change(options -> installed.sheet().atLevel(options, level));
            newGame();
        } catch (BadOption e) {
            Sheet.tell(frame().shell(), installed.name(), e.reason());
        }
    }

    /** New settings wait for the next game, unless nothing has been played in this one and it can be dealt again. */
    public void preferencesChanged() {
        live().filter(live -> !live.progress().setup().options().equals(next.get()))
                .ifPresent(live -> {
                    Playthrough playthrough = live.progress().setup().playthrough();
                    if (live.isUntouched() && playthrough.seed().isPresent()) {
                        deal(next.get(), playthrough.seed().getAsLong(), playthrough.practice());
                    } else {
                        tell(MESSAGES.text("next-game"));
                    }
                });
    }

    public void pause() {
        guard.run(() -> session.ifPresent(Session::pause));
    }

    public void togglePause() {
        guard.run(() -> session.ifPresent(Session::togglePause));
    }

    public void stop() {
        guard.run(() -> live().ifPresent(LiveSession::stop));
    }

    public boolean canBringBack() {
        return lastSetAside().isPresent();
    }

    public void bringBack() {
        lastSetAside().ifPresent(this::resumeStored);
    }

    /** Shows a saved game: paused where it left off, or as a replay if it is over. */
    public void open(SavedGame saved) {
        load(saves.admit(saved), refusal -> {
            if (session.isEmpty()) {
                backToPlay();
            }
            Sheet.tell(frame().shell(), installed.name(), refusal.reason());
        });
    }

    /** Hands files to the board, and tells whether it takes any. */
    public boolean offerFiles(List<Path> files) {
        if (loader().isBusy()) {
            loader().afterwards(() -> offerFiles(files));
            return true;
        }
        Optional<Consumer<List<Path>>> handler =
                session.flatMap(shown -> shown.stage().board().fileHandler());
        handler.ifPresent(taker -> guard.run(() -> taker.accept(files)));
        return handler.isPresent();
    }

    /** Shows a line in the side panel. */
    public void tell(Text line) {
        guard.run(() -> session.ifPresent(shown -> shown.stage().notice(line)));
    }

    void backToPlay() {
        saves.inProgress(installed.id()).ifPresentOrElse(this::resumeStored, this::newGame);
    }

    void startFrom(Options base, String deal, Map<String, String> changes) {
        Options options = OptionTexts.read(installed.sheet(), base, changes);
        attempt(() -> start(Setup.of(installed.game(), options, Playthrough.issue(OptionalLong.empty(), true), deal)));
    }

    void startWith(String optionKey, String value) {
        next.change(options -> options.withText(installed.sheet().option(optionKey), value));
        newGame();
    }

    private void resumeStored(SavedGame saved) {
        load(saved, refusal -> {
            saves.reject(saved, refusal);
            if (session.isEmpty()) {
                newGame();
            }
        });
    }

    private void load(SavedGame saved, Consumer<BadInput> refused) {
        pause();
        guard.reset();
        loader().load(installed.game(), saved, refused, loaded -> {
            closeSession();
            if (loaded instanceof Replay<?, ?, ?> replay) {
                begin(new ReplaySession<>(venue(), replay));
            } else if (loaded instanceof Match<?, ?, ?> match) {
                Optional<SavedGame> before = lastSetAside();
                begin(new LiveSession<>(venue(), match, firstGame));
                tellIfSetAside(before);
            }
        });
    }

    private <M, V, E> void start(Setup<M, V, E> setup) {
        Match<M, V, E> match = Match.start(setup, loader().context());
        loader().cancel();
        boolean onlyComputerMoved =
                live().filter(LiveSession::hasOnlyComputerMoves).isPresent();
        closeSession();
        if (onlyComputerMoved) {
            // Or pressing New game twice would push out the game that the first press set aside.
            saves.discard(installed.id());
        }
        Optional<SavedGame> before = lastSetAside();
        saves.abandon(installed.id());
        begin(new LiveSession<>(venue(), match, firstGame));
        tellIfSetAside(before);
    }

    private Optional<SavedGame> lastSetAside() {
        return saves.unfinished(installed.id()).stream().findFirst().map(game -> game.saved());
    }

    private void tellIfSetAside(Optional<SavedGame> abandonedBefore) {
        if (canBringBack() && !lastSetAside().equals(abandonedBefore)) {
            tell(MESSAGES.text("set-aside"));
        }
    }

    private void begin(Session begun) {
        session = Optional.of(begun);
        firstGame = false;
        begun.open();
        frame().layout();
        frame().setFocus();
    }

    private void attempt(Runnable action) {
        guard.reset();
        guard.run(action);
    }

    private void closeSession() {
        Optional<Session> closing = session;
        session = Optional.empty();
        // A guard of its own, since this also runs after the game has failed.
        new Guard(installed::report).run(() -> closing.ifPresent(Session::close));
    }

    private void fail(Throwable failure) {
        installed.report(failure);
        // The failure may have come in the middle of a paint.
        frame().display().asyncExec(() -> {
            if (guard.isTripped() && !frame().board().control().isDisposed()) {
                closeSession();
                frame().showFailure(
                                MESSAGES.text("failed"),
                                MESSAGES.text("failed.body", installed.name(), Problem.causeOf(failure)),
                                MESSAGES.text("new-game"),
                                this::newGame);
            }
        });
    }

    private Venue venue() {
        return present(venue);
    }

    private Loader loader() {
        return present(loader);
    }

    private static <T> T present(@Nullable T value) {
        if (value == null) {
            throw new IllegalStateException("the part has not been shown");
        }
        return value;
    }
}
