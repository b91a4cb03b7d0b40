package org.asobiba.probe;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.SWTException;
import org.eclipse.swt.widgets.Display;

/** Keeps asking the UI thread for a moment of its time, and notes each answer that is slow. */
final class Heartbeat {
    private static final long BETWEEN_MILLIS = 10;
    private static final long SLOW_MILLIS = 40;
    private static final int FRAMES = 3;

    private final Queue<Map<String, Object>> waits = new ConcurrentLinkedQueue<>();
    private final Display display;
    private final Path schedule;

    /** To be made on the UI thread. */
    Heartbeat(Display display) {
        this.display = display;
        try {
            schedule = Path.of("/proc/thread-self/schedstat").toRealPath();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        Thread thread = new Thread(this::run, "probe heartbeat");
        thread.setDaemon(true);
        thread.start();
    }

    /** The slow answers since the last call. */
    List<Map<String, Object>> take() {
        List<Map<String, Object>> taken = new ArrayList<>();
        while (!waits.isEmpty()) {
            taken.add(waits.remove());
        }
        return taken;
    }

    private void run() {
        try {
            while (!display.isDisposed()) {
                ask();
                Thread.sleep(BETWEEN_MILLIS);
            }
        } catch (SWTException failure) {
            // The window may close between the test and the question.
            if (failure.code != SWT.ERROR_DEVICE_DISPOSED) {
                throw failure;
            }
        } catch (InterruptedException | IOException failure) {
            throw new IllegalStateException(failure);
        }
    }

    private void ask() throws InterruptedException, IOException {
        Semaphore answered = new Semaphore(0);
        List<String> places = new ArrayList<>();
        String[] before = Files.readString(schedule).split(" ");
        long start = System.nanoTime();
        display.asyncExec(answered::release);
        while (!answered.tryAcquire(SLOW_MILLIS, TimeUnit.MILLISECONDS)) {
            places.add(place());
        }
        long nanos = System.nanoTime() - start;
        if (nanos > SLOW_MILLIS * 1_000_000) {
            String[] after = Files.readString(schedule).split(" ");
            waits.add(Map.of(
                    "began", start / 1e9,
                    "millis", nanos / 1e6,
                    "running", (Long.parseLong(after[0]) - Long.parseLong(before[0])) / 1e6,
                    "queued", (Long.parseLong(after[1]) - Long.parseLong(before[1])) / 1e6,
                    "places", places));
        }
    }

    /** The method that the UI thread is in, and the innermost of the product's own. */
    private String place() {
        StackTraceElement[] stack = display.getThread().getStackTrace();
        Stream<StackTraceElement> own = Stream.of(stack)
                .skip(1)
                .filter(frame -> frame.getClassName().startsWith("org.asobiba."))
                .filter(frame -> !frame.getClassName().contains("$$Lambda"))
                .limit(FRAMES);
        return String.join(
                " < ",
                Stream.concat(Stream.of(stack).limit(1), own)
                        .map(frame -> frame.getClassName().replaceAll(".*\\.", "") + "." + frame.getMethodName())
                        .toList());
    }
}
