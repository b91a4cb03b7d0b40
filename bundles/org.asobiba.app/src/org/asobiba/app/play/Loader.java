package org.asobiba.app.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.asobiba.core.Game;
import org.asobiba.core.match.Match;
import org.asobiba.core.match.MatchContext;
import org.asobiba.core.match.Progress;
import org.asobiba.core.match.Replay;
import org.asobiba.core.platform.Guard;
import org.asobiba.core.save.SavedGame;
import org.asobiba.core.text.BadInput;
import org.asobiba.ui.frame.UiThread;
import org.eclipse.swt.widgets.Display;

/** A part's one background thread, for loading long games and for its bots' searches. It exists only while busy. */
final class Loader {
    private static final int IDLE_SECONDS = 2;

    private final ExecutorService thread =
            new ThreadPoolExecutor(0, 1, IDLE_SECONDS, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), Loader::daemon);
    private final MatchContext context;
    private final List<Runnable> waiting = new ArrayList<>();
    private Optional<Object> wanted = Optional.empty();

    /** The action runs on the UI thread after each answer from the background. */
    Loader(Display display, Guard guard, Runnable afterAnswer) {
        UiThread ui = new UiThread(display);
        context = new MatchContext(
                System::nanoTime,
                thread,
                task -> ui.execute(() -> guard.run(() -> {
                    task.run();
                    afterAnswer.run();
                })));
    }

    MatchContext context() {
        return context;
    }

    /**
     * Makes a match of a saved game, or a replay if it is over. It answers on the UI thread, unless something else has
     * been asked for since.
     */
    void load(Game<?, ?, ?> game, SavedGame saved, Consumer<BadInput> refused, Consumer<Progress<?, ?, ?>> loaded) {
        Optional<Object> request = Optional.of(new Object());
        wanted = request;
        CompletableFuture.<Progress<?, ?, ?>>supplyAsync(() -> playThrough(game, saved), thread)
                .whenComplete((progress, failure) -> context.home().execute(() -> {
                    if (!wanted.equals(request)) {
                        return;
                    }
                    List<Runnable> then = List.copyOf(waiting);
                    cancel();
                    if (failure == null) {
                        loaded.accept(progress);
                    } else if (UiThread.causeOf(failure) instanceof BadInput refusal) {
                        refused.accept(refusal);
                    } else {
                        throw new CompletionException(UiThread.causeOf(failure));
                    }
                    then.forEach(Runnable::run);
                }));
    }

    boolean isBusy() {
        return wanted.isPresent();
    }

    /** Runs something once the game that is loading is on show. */
    void afterwards(Runnable action) {
        waiting.add(action);
    }

    void cancel() {
        wanted = Optional.empty();
        waiting.clear();
    }

    void close() {
        cancel();
        thread.shutdown();
    }

    private <M, V, E> Progress<M, V, E> playThrough(Game<M, V, E> game, SavedGame saved) {
        Replay<M, V, E> replay = Replay.of(game, saved);
        Match<M, V, E> match = Match.resume(replay, context);
        if (!match.standing().isOver()) {
            return match;
        }
        replay.seek(0);
        return replay;
    }

    private static Thread daemon(Runnable work) {
        Thread thread = new Thread(work, "Asobiba game");
        thread.setDaemon(true);
        return thread;
    }
}
