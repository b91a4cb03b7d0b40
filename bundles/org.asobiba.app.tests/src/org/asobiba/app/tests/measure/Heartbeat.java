package org.asobiba.app.tests.measure;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import org.asobiba.app.tests.App;

/** Keeps asking the UI thread for a moment of its time, and notes how long each answer takes. */
final class Heartbeat implements AutoCloseable {
    static final Duration LONGEST_STALL = Duration.ofMillis(200);

    private final List<String> stalls = new CopyOnWriteArrayList<>();
    private final Thread thread;
    private volatile boolean stopped;
    private volatile long longestMillis;

    Heartbeat(App app, Supplier<String> doing) {
        thread = new Thread(
                () -> {
                    while (!stopped) {
                        long start = System.nanoTime();
                        app.run(() -> {});
                        long millis =
                                Duration.ofNanos(System.nanoTime() - start).toMillis();
                        longestMillis = Math.max(longestMillis, millis);
                        if (millis > LONGEST_STALL.toMillis()) {
                            stalls.add(millis + " ms (" + doing.get() + ")");
                        }
                        App.sleep(Duration.ofMillis(10));
                    }
                },
                "heartbeat");
        thread.start();
    }

    List<String> stalls() {
        return stalls;
    }

    long longestMillis() {
        return longestMillis;
    }

    @Override
    public void close() {
        stopped = true;
    }
}
