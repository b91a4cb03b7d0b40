package org.asobiba.probe;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import org.eclipse.swt.widgets.Display;
import org.osgi.framework.BundleActivator;
import org.osgi.framework.BundleContext;

/**
 * Answers questions about the window, from inside the product. Each line of standard input is a question, and each
 * answer is a line of JSON. It uses only SWT and OSGi, so it fits every release, and it never operates the window.
 */
public final class Probe implements BundleActivator {
    private static final long POLL_NANOS = 10_000_000;
    private static final String CELL = "cell ";

    private Display display;
    private Menus menus;
    private Heartbeat heartbeat;
    private PaintTimer paints;
    private OpeningTimer opening;

    @Override
    public void start(BundleContext context) {
        Thread thread = new Thread(this::serve, "probe");
        thread.setDaemon(true);
        thread.start();
    }

    @Override
    public void stop(BundleContext context) {
        // The thread ends with the process.
    }

    private void serve() {
        while (display == null) {
            LockSupport.parkNanos(POLL_NANOS);
            display = findDisplay();
        }
        menus = display.syncCall(() -> new Menus(display));
        new BufferedReader(new InputStreamReader(System.in, UTF_8)).lines().forEach(question -> {
            Map<String, Object> reply;
            try {
                reply = Map.of("answer", answer(question));
            } catch (RuntimeException failure) {
                reply = Map.of("failure", failure.toString());
            }
            System.out.println("probe " + Json.of(reply));
        });
    }

    /** {@link Display#getDefault} would make a display if the product has none yet. */
    private static Display findDisplay() {
        ThreadGroup group = Thread.currentThread().getThreadGroup();
        while (group.getParent() != null) {
            group = group.getParent();
        }
        Thread[] threads = new Thread[2 * group.activeCount()];
        int count = group.enumerate(threads);
        for (int index = 0; index < count; index++) {
            Display found = Display.findDisplay(threads[index]);
            if (found != null) {
                return found;
            }
        }
        return null;
    }

    private Object answer(String question) {
        return switch (question) {
            case "waits" -> heartbeat.take();
            case "usage" -> Usage.of(display);
            default -> display.syncCall(() -> answerOnUiThread(question));
        };
    }

    private Object answerOnUiThread(String question) {
        if (question.startsWith(CELL)) {
            int cell = Integer.parseInt(question.substring(CELL.length()));
            return Front.board(display).map(board -> board.box(cell)).orElse(List.of());
        }
        switch (question) {
            case "nothing":
                return true;
            case "front":
                return Front.describe(display);
            case "board":
                return Front.board(display).map(Board::describe).orElse(Map.of());
            case "menu":
                return menus.describe();
            case "paints":
                return paints.take();
            case "opening":
                return opening.millis();
            case "time waits":
                heartbeat = new Heartbeat(display);
                return true;
            case "time paints":
                paints = new PaintTimer(Front.board(display).orElseThrow().canvas());
                return true;
            case "time opening":
                opening = new OpeningTimer(display);
                return true;
            case "track resources":
                display.setTracking(true);
                return true;
            default:
                throw new IllegalArgumentException(question);
        }
    }
}
