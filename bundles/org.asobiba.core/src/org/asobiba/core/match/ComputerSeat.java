package org.asobiba.core.match;

import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.asobiba.core.Bot;
import org.eclipse.jdt.annotation.Nullable;

/** Asks one bot for moves at its pace, and drops an answer that the position has outrun. */
final class ComputerSeat<M, V, E> {
    private final int seat;
    private final Bot<M, V, E> bot;
    private final Schedule schedule;
    private final MatchContext context;
    private @Nullable Search search;
    /** What a search found, while it waits for the tick on which moves land. */
    private Optional<M> answer = Optional.empty();
    /** A search was cut short, so the bot has yet to have the act that was due. */
    private boolean owed;

    ComputerSeat(int seat, Bot<M, V, E> bot, Schedule schedule, MatchContext context) {
        this.seat = seat;
        this.bot = bot;
        this.schedule = schedule;
        this.context = context;
    }

    void observe(E event) {
        bot.observe(event);
    }

    /** Plans the next act, after the position has changed. */
    void plan(Snapshot<?, M, V, E> snapshot, boolean over) {
        interrupt();
        if (!over && (schedule.isRealTime() || snapshot.canMove(seat))) {
            schedule.book(snapshot.tick());
        } else {
            schedule.clear();
            owed = false;
        }
    }

    /** Cancels a search, or drops its answer if that has yet to land. The bot is asked again on the next tick. */
    void interrupt() {
        Search running = search;
        owed |= running != null || answer.isPresent();
        if (running != null) {
            running.cancel();
        }
        search = null;
        answer = Optional.empty();
    }

    /** Keeps a search's answer for the next tick. */
    void hold(M move) {
        answer = Optional.of(move);
    }

    int dueTick(int now) {
        return owed || answer.isPresent() ? now + 1 : Math.max(now + 1, schedule.due());
    }

    /** Acts if it is time. An answer on this tick goes to the first consumer, and a later one to the second. */
    void act(Snapshot<?, M, V, E> snapshot, Consumer<M> onThisTick, Consumer<M> later) {
        Optional<M> held = answer;
        if (held.isPresent()) {
            answer = Optional.empty();
            onThisTick.accept(held.get());
            return;
        }
        if (!owed && snapshot.tick() < schedule.due()) {
            return;
        }
        owed = false;
        schedule.clear();
        boolean inBackground = bot.searches() && context != MatchContext.TIMELESS;
        if (schedule.isRealTime() || !inBackground) {
            schedule.book(snapshot.tick());
        }
        if (search != null || !snapshot.canMove(seat)) {
            return;
        }
        if (inBackground) {
            startSearch(snapshot, later);
        } else {
            bot.choose(snapshot.view(), new Search()).ifPresent(move -> {
                schedule.clear();
                onThisTick.accept(move);
                if (schedule.isRealTime()) {
                    schedule.book(snapshot.tick());
                }
            });
        }
    }

    private void startSearch(Snapshot<?, M, V, E> snapshot, Consumer<M> found) {
        Search started = new Search();
        search = started;
        V view = snapshot.view();
        CompletableFuture.supplyAsync(() -> bot.choose(view, started), context.background())
                .whenComplete((move, failure) -> context.home().execute(() -> {
                    if (search != started) {
                        return;
                    }
                    search = null;
                    if (failure != null) {
                        throw new IllegalStateException("a computer player failed", failure);
                    }
                    move.ifPresentOrElse(found, () -> schedule.book(snapshot.tick()));
                }));
    }

    /** How far a search has come, while there is one. */
    OptionalDouble thinking() {
        Search running = search;
        return running == null ? OptionalDouble.empty() : OptionalDouble.of(running.progress());
    }

    double readiness(double now) {
        return schedule.readiness(now);
    }
}
