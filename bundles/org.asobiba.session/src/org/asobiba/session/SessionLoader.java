package org.asobiba.session;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.asobiba.core.Game;
import org.asobiba.core.match.Match;
import org.asobiba.core.match.MatchContext;
import org.asobiba.core.match.Progress;
import org.asobiba.core.match.Replay;
import org.asobiba.core.option.Options;
import org.asobiba.core.save.SavedGame;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Text;

/** Replays a saved game or prepares a new one in the background, since either can take a while. Only the latest request is answered. */
final class SessionLoader {
    private final Game<?, ?, ?> game;
    private final Scheduler scheduler;
    private final MatchContext matchContext;
    private final List<Runnable> waiting = new ArrayList<>();
    private final List<Runnable> early = new ArrayList<>();
    private Optional<Object> request = Optional.empty();
    private boolean storeRead;

    /** The action runs after each answer from a computer player's search. */
    SessionLoader(Game<?, ?, ?> game, Scheduler scheduler, Runnable afterSearch) {
        this.game = game;
        this.scheduler = scheduler;
        matchContext = new MatchContext(
                scheduler::nanoTime,
                this::inBackground,
                task -> scheduler.execute(() -> {
                    task.run();
                    afterSearch.run();
                }));
    }

    MatchContext matchContext() {
        return matchContext;
    }

    /** Makes a paused match of a saved game, or if it is over and that is wanted, a replay at its start. */
    void load(SavedGame saved, boolean replayIfOver, Consumer<BadInput> refused, Consumer<Progress<?, ?, ?>> loaded) {
        Object mine = newRequest();
        scheduler
                .background()
                .<Runnable>start(
                        task -> {
                            try {
                                Progress<?, ?, ?> progress = playThrough(Replay.of(game, saved), replayIfOver);
                                return () -> loaded.accept(progress);
                            } catch (BadInput e) {
                                return () -> refused.accept(e);
                            }
                        },
                        answer -> answer(mine, answer),
                        reason -> {});
    }

    /** Runs a slow dealer. */
    void prepare(Supplier<Options> dealing, Consumer<Options> prepared, Consumer<Text> refused) {
        Object mine = newRequest();
        scheduler
                .background()
                .start(
                        task -> dealing.get(),
                        options -> answer(mine, () -> prepared.accept(options)),
                        reason -> answer(mine, () -> refused.accept(reason)));
    }

    /** Holds every command back until the game's stored files have been read. */
    void awaitStore(CompletableFuture<?> read) {
        storeRead = read.isDone();
        read.thenRun(() -> scheduler.execute(() -> {
            storeRead = true;
            List<Runnable> commands = List.copyOf(early);
            early.clear();
            commands.forEach(Runnable::run);
        }));
    }

    void whenStoreIsRead(Runnable command) {
        if (storeRead) {
            command.run();
        } else {
            early.add(command);
        }
    }

    /** Waits for the store as for a load. */
    void await(CompletableFuture<?> stored, Runnable then) {
        Object mine = newRequest();
        stored.thenRun(() -> scheduler.execute(() -> answer(mine, then)));
    }

    boolean isBusy() {
        return request.isPresent();
    }

    /** Runs something now, or once the request has been answered. */
    void afterwards(Runnable action) {
        if (isBusy()) {
            waiting.add(action);
        } else {
            action.run();
        }
    }

    void cancel() {
        request = Optional.empty();
        waiting.clear();
    }

    private Object newRequest() {
        request = Optional.of(new Object());
        return request.get();
    }

    private void answer(Object asked, Runnable answer) {
        if (request.equals(Optional.of(asked))) {
            List<Runnable> then = List.copyOf(waiting);
            cancel();
            answer.run();
            then.forEach(this::afterwards);
        }
    }

    private <M, V, E> Progress<M, V, E> playThrough(Replay<M, V, E> replay, boolean replayIfOver) {
        Match<M, V, E> match = Match.resume(replay, matchContext);
        if (!replayIfOver || !match.standing().isOver()) {
            return match;
        }
        replay.seek(0);
        return replay;
    }

    private void inBackground(Runnable search) {
        scheduler
                .background()
                .start(
                        task -> {
                            search.run();
                            return search;
                        },
                        done -> {},
                        reason -> {});
    }
}
