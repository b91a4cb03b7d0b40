package org.asobiba.session;

import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.function.Function;
import org.asobiba.core.Background;
import org.asobiba.core.platform.Guard;
import org.asobiba.core.text.Text;

/** A clock that moves only when it is told to. Posted tasks and background work wait for {@link #settle}. */
final class FakeScheduler implements Scheduler, Background {
    private final Map<Runnable, Long> timers = new LinkedHashMap<>();
    private final Queue<Runnable> posted = new ConcurrentLinkedQueue<>();
    private Guard guard = new Guard(failure -> {});
    private long nanos;
    private Duration slept = Duration.ZERO;

    FakeScheduler under(Guard newGuard) {
        guard = newGuard;
        return this;
    }

    /** Lets time pass, and rings each timer when it is due. */
    void pass(Duration time) {
        long end = nanos + time.toNanos();
        settle();
        while (timers.values().stream().anyMatch(due -> due <= end)) {
            Runnable next = Collections.min(timers.entrySet(), Map.Entry.comparingByValue())
                    .getKey();
            nanos = Math.max(nanos, timers.remove(next));
            guard.run(next);
            settle();
        }
        nanos = end;
    }

    /** As on Linux, where the clock that timers go by stands still during sleep. */
    void sleepWithClockStopped(Duration time) {
        slept = slept.plus(time);
    }

    /** As on Windows, where it runs on. */
    void sleepWithClockRunning(Duration time) {
        nanos += time.toNanos();
    }

    void settle() {
        while (!posted.isEmpty()) {
            guard.run(posted.remove());
        }
    }

    boolean hasTimers() {
        return !timers.isEmpty();
    }

    @Override
    public long nanoTime() {
        return nanos;
    }

    @Override
    public Instant now() {
        return Instant.EPOCH.plusNanos(nanos).plus(slept);
    }

    @Override
    public Timer timer(Runnable action) {
        return new Timer() {
            @Override
            public void setIn(Duration wait) {
                timers.put(action, nanos + wait.toNanos());
            }

            @Override
            public void cancel() {
                timers.remove(action);
            }
        };
    }

    @Override
    public Background background() {
        return this;
    }

    @Override
    public void execute(Runnable task) {
        posted.add(task);
    }

    @Override
    public <T> Task start(Function<Task, T> work, Consumer<T> done, Consumer<Text> refused) {
        execute(() -> {
            T result = work.apply(null);
            execute(() -> done.accept(result));
        });
        return null;
    }
}
