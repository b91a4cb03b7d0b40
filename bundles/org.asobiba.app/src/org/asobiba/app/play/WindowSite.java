package org.asobiba.app.play;

import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.asobiba.app.Notices;
import org.asobiba.core.platform.Guard;
import org.asobiba.core.save.LoggedMove;
import org.asobiba.core.save.SavedGame;
import org.asobiba.core.text.BadInput;
import org.asobiba.storage.Category;
import org.asobiba.storage.PersonId;
import org.asobiba.storage.PluginFile;
import org.asobiba.storage.Result;
import org.asobiba.storage.Saves;
import org.asobiba.storage.SeatHolder;
import org.asobiba.storage.Statistics;
import org.asobiba.storage.Store;
import org.asobiba.storage.StoreListener;
import org.asobiba.ui.PastGame;
import org.asobiba.ui.PastResult;
import org.asobiba.ui.StoredText;
import org.asobiba.ui.TabSite;
import org.asobiba.ui.frame.UiThread;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;

/** What one tab, of a game or an activity, may ask of the window and the store. */
class WindowSite implements TabSite {
    private final Control tab;
    private final Store store;
    private final PersonId owner;
    private final Navigator navigator;
    private final Notices notices;
    private final Supplier<Guard> guard;
    private final UiThread ui;

    /** The guard is the tab's, which a game has only once its part has been made. */
    WindowSite(Control tab, Store store, Navigator navigator, Notices notices, Supplier<Guard> guard) {
        this.tab = tab;
        this.store = store;
        this.navigator = navigator;
        this.notices = notices;
        this.guard = guard;
        owner = store.people().current().id();
        ui = new UiThread(tab.getDisplay());
    }

    @Override
    public void openActivity(String activityId, Object request) {
        navigate(() -> navigator.openActivity(activityId, request));
    }

    @Override
    public void openGame(String gameId) {
        navigate(() -> navigator.openGame(gameId));
    }

    @Override
    public void startGame(String gameId, String level, Map<String, String> options, String deal) {
        navigate(() -> navigator.startGame(gameId, level, options, deal));
    }

    @Override
    public StoredText personFile(String name, int version) {
        return new TabFile(store.file(owner, name, version));
    }

    @Override
    public StoredText householdFile(String name, int version) {
        return new TabFile(store.sharedFile(name, version));
    }

    @Override
    public void followResults(String gameId, Consumer<List<PastResult>> listener) {
        Statistics statistics = store.statistics(owner);
        AtomicReference<Optional<List<Result>>> told = new AtomicReference<>(Optional.empty());
        Runnable update =
                () -> answer(statistics.load(gameId).thenApply(loaded -> statistics.results(gameId)), results -> {
                    if (!told.getAndSet(Optional.of(results)).equals(Optional.of(results))) {
                        listener.accept(
                                results.stream().map(WindowSite::pastResult).toList());
                    }
                });
        StoreListener follower = new StoreListener() {
            @Override
            public void gameChanged(String changed) {
                if (changed.equals(gameId)) {
                    later(update);
                }
            }
        };
        store.addListener(follower);
        tab.addListener(SWT.Dispose, event -> store.removeListener(follower));
        update.run();
    }

    @Override
    public void recentGames(String gameId, Consumer<List<PastGame>> done) {
        Saves saves = store.saves(owner);
        answer(saves.load(gameId).thenCompose(loaded -> saves.recent()), recent -> {
            Stream<PastGame> finished = recent.stream()
                    .filter(game -> game.saved().gameId().equals(gameId))
                    .map(game -> pastGame(game.saved(), game.result().when(), Optional.of(pastResult(game.result()))));
            Stream<PastGame> unfinished = saves.unfinished(gameId).stream()
                    .map(game -> pastGame(game.saved(), game.when(), Optional.empty()));
            done.accept(Stream.concat(finished, unfinished)
                    .sorted(Comparator.comparing(PastGame::when).reversed())
                    .toList());
        });
    }

    PersonId owner() {
        return owner;
    }

    /** Later, so that the caller has returned before its board is hidden or replaced. */
    private void navigate(Runnable action) {
        later(() -> navigator.attempt(action));
    }

    private void later(Runnable action) {
        ui.execute(() -> {
            if (!tab.isDisposed()) {
                guard.get().run(action);
            }
        });
    }

    private <T> void answer(CompletableFuture<T> work, Consumer<T> done) {
        work.whenComplete((value, failure) -> later(() -> done.accept(work.join())));
    }

    private static PastGame pastGame(SavedGame saved, Instant when, Optional<PastResult> result) {
        return new PastGame(
                when,
                result,
                saved.options(),
                saved.deal(),
                saved.moves().stream().map(LoggedMove::move).toList());
    }

    private static PastResult pastResult(Result result) {
        List<String> computers = result.others().stream()
                .flatMap(seat ->
                        seat.who() instanceof SeatHolder.Computer computer ? Stream.of(computer.bot()) : Stream.empty())
                .toList();
        OptionalDouble points = switch (result.verdict()) {
            case WON -> OptionalDouble.of(1);
            case DRAWN -> OptionalDouble.of(0.5);
            case LOST -> OptionalDouble.of(0);
            case PLAYED -> OptionalDouble.empty();
        };
        return new PastResult(
                result.when(),
                result.variant().level(),
                result.variant().changes(),
                computers,
                points,
                result.score(),
                result.category() == Category.REGULAR);
    }

    private final class TabFile implements StoredText {
        private final PluginFile file;

        TabFile(PluginFile file) {
            this.file = file;
        }

        @Override
        public <T> void read(Function<String, T> parser, Consumer<Optional<T>> done) {
            answer(file.read(parser), done);
        }

        @Override
        public void write(String text) {
            try {
                file.write(text);
            } catch (BadInput e) {
                notices.tell(e.reason());
            }
        }
    }
}
