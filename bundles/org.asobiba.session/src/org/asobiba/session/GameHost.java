package org.asobiba.session;

import java.time.LocalDate;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.asobiba.core.Game;
import org.asobiba.core.match.Match;
import org.asobiba.core.match.Replay;
import org.asobiba.core.match.Setup;
import org.asobiba.core.option.Option;
import org.asobiba.core.option.OptionSheet;
import org.asobiba.core.option.Options;
import org.asobiba.core.platform.Guard;
import org.asobiba.core.platform.Lineups;
import org.asobiba.core.platform.OptionTexts;
import org.asobiba.core.save.DealCode;
import org.asobiba.core.save.Playthrough;
import org.asobiba.core.save.SavedGame;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.storage.PersonId;
import org.asobiba.storage.Saves;
import org.asobiba.storage.Store;
import org.asobiba.storage.StoreListener;
import org.asobiba.storage.UnfinishedGame;

/**
 * Runs one game's sessions, one at a time, and decides what becomes of each when the next takes its place. Every
 * command runs under the game's guard.
 */
public final class GameHost {
    static final Messages MESSAGES = Messages.beside(GameHost.class);

    private final Game<?, ?, ?> game;
    private final String id;
    private final Store store;
    private final Saves saves;
    private final Guard guard = new Guard(this::fail);
    private final Scheduler scheduler;
    private final HostListener listener;
    private final SeatAssigner seating;
    private final NextGame next;
    private final SessionLoader loader;
    private final NewDeals deals;
    private final StoreListener storeListener;
    private Optional<MatchSession<?, ?, ?>> session = Optional.empty();
    private Attention attention = Attention.PRESENT;
    private boolean first = true;

    /** The scheduler must run all that it is given under the guard from which it is made. */
    public GameHost(Game<?, ?, ?> game, Store store, Function<Guard, Scheduler> schedulers, HostListener listener) {
        this.game = game;
        this.store = store;
        this.listener = listener;
        id = game.id();
        saves = store.saves();
        scheduler = schedulers.apply(guard);
        seating = new SeatAssigner(game, store, store.people().current().id());
        next = new NextGame(seating);
        loader = new SessionLoader(game, scheduler, () -> live().ifPresent(LiveSession::catchUp));
        deals = new NewDeals(seating, next, loader, (setup, people) -> start(setup, people), listener::refused);
        storeListener = new StoreListener() {
            @Override
            public void settingsChanged() {
                scheduler.execute(GameHost.this::followPreferences);
            }
        };
        store.addListener(storeListener);
        saves.retry(id);
        loader.awaitStore(saves.load(id));
    }

    /** Whatever else calls the game's plug-in for this tab must do so under this. */
    public Guard guard() {
        return guard;
    }

    /** Whose tab this is. */
    public PersonId owner() {
        return seating.owner();
    }

    public OptionSheet sheet() {
        return game.sheet();
    }

    public Optional<Session<?, ?, ?>> session() {
        return session.map(Function.identity());
    }

    public Optional<LiveSession<?, ?, ?>> live() {
        return session.filter(LiveSession.class::isInstance).map(live -> (LiveSession<?, ?, ?>) live);
    }

    /** The game on show, deal and all. It is only for writing a save. */
    public Optional<SavedGame> save() {
        return guard.get(() -> session.map(MatchSession::save), Optional.empty());
    }

    /** The code that deals the game on show again. It is only for handing to the player. */
    public Optional<DealCode> dealCode() {
        return guard.get(() -> session.flatMap(shown -> shown.setup().code()), Optional.empty());
    }

    /** The ladder's step for the game on show or the next one, unless the level makes no difference to it. */
    public Optional<String> step() {
        return guard.get(
                () -> Optional.of(session.map(Session::options).orElseGet(next::options))
                        .filter(options -> Lineups.hasLevel(game, options))
                        .map(game.sheet()::stepOf),
                Optional.empty());
    }

    /** What the game's tracker has kept for whoever has a seat. For a guest or a computer there is no record. */
    public Optional<Map<String, String>> recordOf(Seat seat) {
        return seat instanceof Seat.Human human && !human.person().isGuest()
                ? Optional.of(seating.recordOf(human.person()))
                : Optional.empty();
    }

    /** The table as it is set for the next game. */
    public TableSetup table() {
        return next.table();
    }

    /** Remembers a table, and starts a game at it. At another level, that keeps a deal that was set up by hand. */
    public void startAt(TableSetup table) {
        attempt(() -> {
            Optional<LiveSession<?, ?, ?>> kept =
                    live().filter(live -> !table.step().equals(step()));
            next.remember(table);
            deals.nextOrAgain(kept, next.options(), next.table().people());
        });
    }

    public void attend(Attention now) {
        attention = now;
        guard.run(() -> session.ifPresent(shown -> shown.attend(now)));
    }

    /** Shows the game in progress if there is one. Otherwise it leaves what is on show, or else starts a game. */
    public void carryOn() {
        loader.whenStoreIsRead(() -> {
            boolean waiting = live().isEmpty() && saves.inProgress(id).isPresent();
            if ((session.isEmpty() || waiting) && !guard.isTripped() && !loader.isBusy()) {
                backToPlay();
            }
        });
    }

    /** Goes on with the game in progress. With none, a game for one starts, and a game for several asks for its table. */
    public void backToPlay() {
        attempt(() -> saves.inProgress(id)
                .ifPresentOrElse(
                        this::resumeStored,
                        seating.isForSeveral() || next.table().people().size() > 1
                                ? listener::tableWanted
                                : this::newGame));
    }

    public void newGame() {
        attempt(() -> deals.next(OptionalLong.empty()));
    }

    /** Starts a game with options that hold for this tab until the preferences change. */
    public void playWith(Options options, OptionalLong seed) {
        attempt(() -> {
            next.override(options);
            deals.next(seed);
        });
    }

    /** Starts one game with these options. */
    public void deal(Options options, long seed) {
        attempt(() -> deals.shared(options, seed));
    }

    public void dealOfTheDay(LocalDate day) {
        attempt(() -> {
            deals.next(OptionalLong.of(DealCode.seedOf(day)));
            loader.afterwards(() -> tell(MESSAGES.text("deal-of-the-day")));
        });
    }

    /** Starts the deal on show again, as practice. */
    public void dealAgain() {
        session.ifPresent(shown -> practise(
                shown.options(),
                shown.setup().playthrough().seed(),
                shown.setup().deal()));
    }

    /** Starts a deal that was set up by hand, with some of this game's options changed. */
    public void startFrom(String deal, Map<String, String> changes) {
        session.ifPresent(shown ->
                practise(OptionTexts.read(game.sheet(), shown.options(), changes), OptionalLong.empty(), deal));
    }

    /** Starts one game with these options: as practice from a deal that was set up, or from a fresh one if that is empty. */
    public void startOnce(Options options, String deal) {
        if (deal.isEmpty()) {
            deal(options, DealCode.freshSeed());
        } else {
            practise(options, OptionalLong.empty(), deal);
        }
    }

    /** Changes the preferences, and starts a new game with them. */
    public void startWith(UnaryOperator<Options> change) {
        attempt(() -> deals.afterChange(change, this::newGame));
    }

    /** Starts a game at a level, from the deal on show if that was set up by hand. */
    public void chooseLevel(String level) {
        attempt(() -> deals.afterChange(options -> game.sheet().atStep(options, level), () -> {
            Options shown = game.sheet().atStep(session.map(Session::options).orElseGet(next::options), level);
            deals.nextOrAgain(live(), shown, peopleLike(shown));
        }));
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

    /** Replays the game on show. */
    public void watch() {
        save().ifPresent(this::open);
    }

    /** The games that were set aside and can be brought back, newest first. */
    public List<UnfinishedGame> unfinished() {
        Optional<SavedGame> shown =
                live().filter(live -> live.phase() != Phase.STOPPED).flatMap(live -> save());
        return saves.unfinished(id).stream()
                .filter(kept -> !shown.equals(Optional.of(kept.saved())))
                .toList();
    }

    /** Makes a session that stands where a game was left, only to draw a picture of it. */
    public void preview(SavedGame saved, Consumer<Session<?, ?, ?>> ready) {
        scheduler
                .background()
                .start(
                        task -> Replay.finished(game, saved),
                        replay ->
                                ready.accept(replayOf(replay, saves.seats(saved).values())),
                        reason -> {});
    }

    /** Goes on with the game in progress or one of the {@link #unfinished} ones. */
    public void resumeStored(SavedGame saved) {
        load(
                saved,
                false,
                refusal -> loader.await(saves.reject(saved, refusal), () -> {
                    if (session.isEmpty()) {
                        backToPlay();
                    }
                }));
    }

    /** Shows a game from a file: where it left off, or as a replay if it is over. */
    public void open(SavedGame saved) {
        attempt(() -> load(saves.admit(saved), true, refusal -> {
            if (session.isEmpty()) {
                backToPlay();
            }
            listener.refused(refusal.reason());
        }));
    }

    /** Runs something now, or once the game that is loading is on show. */
    public void whenLoaded(Runnable action) {
        loader.whenStoreIsRead(() -> loader.afterwards(action));
    }

    /** Shows a line beside the game. */
    public void tell(Text line) {
        guard.run(() -> session.ifPresent(shown -> shown.listener().notice(line)));
    }

    /** Saves and ends the game on show, as after a failure. */
    public void closeSession() {
        Optional<MatchSession<?, ?, ?>> closing = session;
        session = Optional.empty();
        closing.ifPresent(shown -> {
            // Guards of their own, since this also runs after the game's has tripped.
            new Guard(guard::fail).run(shown::close);
            new Guard(guard::fail).run(listener::closed);
        });
    }

    /** Ends the session, and stops listening. */
    public void close() {
        store.removeListener(storeListener);
        loader.cancel();
        closeSession();
    }

    private void followPreferences() {
        List<Option<?>> changed = next.takeChanges();
        if (!changed.isEmpty() && live().isPresent() && !deals.follow(changed, live().get())) {
            tell(MESSAGES.text("next-game"));
        }
    }

    private void practise(Options options, OptionalLong seed, String deal) {
        attempt(() -> start(Setup.of(game, options, Playthrough.issue(seed, true), deal), peopleLike(options)));
    }

    /** The people of the game on show, if these options seat as many. */
    private Collection<PersonId> peopleLike(Options options) {
        return session.map(shown -> Seat.people(shown.seats()).values())
                .filter(people -> people.size() == seating.peopleAt(options))
                .orElse(List.of());
    }

    private void load(SavedGame saved, boolean replayIfOver, Consumer<BadInput> refused) {
        attempt(() -> session.ifPresent(Session::pause));
        boolean onShow = save().filter(shown -> shown.playthrough().equals(saved.playthrough()))
                .isPresent();
        Collection<PersonId> people =
                onShow ? peopleLike(session.orElseThrow().options()) : new TreeMap<>(saves.seats(saved)).values();
        loader.load(saved, replayIfOver, refused, loaded -> {
            if (loaded instanceof Match<?, ?, ?> match) {
                replaceWith(match, people);
            } else if (loaded instanceof Replay<?, ?, ?> replay) {
                closeSession();
                show(replayOf(replay, people));
            }
        });
    }

    private <M, V, E> ReplaySession<M, V, E> replayOf(Replay<M, V, E> replay, Collection<PersonId> people) {
        return new ReplaySession<>(replay, seating.seat(replay.setup().options(), people), scheduler);
    }

    private <M, V, E> void start(Setup<M, V, E> setup, Collection<PersonId> people) {
        loader.cancel();
        replaceWith(Match.start(setup, loader.matchContext()), people);
    }

    private <M, V, E> void replaceWith(Match<M, V, E> match, Collection<PersonId> people) {
        boolean unplayed = live().filter(LiveSession::hasOnlyComputerMoves).isPresent();
        List<UnfinishedGame> before = saves.unfinished(id);
        closeSession();
        List<Seat> seats = seating.seat(match.setup().options(), people);
        GameRecorder recorder = new GameRecorder(seating, seats, () -> next.rotateAfter(seats));
        recorder.makeRoomFor(match, unplayed);
        show(new LiveSession<>(match, seats, recorder, scheduler, first));
        if (!before.containsAll(saves.unfinished(id))) {
            tell(MESSAGES.text("set-aside"));
        }
    }

    private void show(MatchSession<?, ?, ?> shown) {
        // From here on, a change of preferences is news to this session.
        next.takeChanges();
        session = Optional.of(shown);
        first = false;
        shown.attend(attention);
        listener.opened(shown);
    }

    private void attempt(Runnable action) {
        loader.whenStoreIsRead(() -> {
            guard.reset();
            guard.run(action);
        });
    }

    private void fail(Throwable failure) {
        loader.cancel();
        listener.failed(failure);
    }
}
