package org.asobiba.reversi.view.work;

import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.widgets.Display;

/** Runs one job at a time in the background. Its thread ends with the job, and a cancelled job is never heard from. */
public final class Errand {
    private final String threadName;
    private final Executor home;
    private @Nullable Run current;

    /** An errand that belongs to the UI thread, and reports to it. */
    public Errand(String threadName) {
        this(threadName, Display.getCurrent());
    }

    Errand(String threadName, Executor home) {
        this.threadName = threadName;
        this.home = home;
    }

    /** Starts a job in place of any earlier one. */
    public void start(Consumer<Run> job) {
        cancel();
        Run run = new Run();
        current = run;
        Thread thread = new Thread(() -> job.accept(run), threadName);
        thread.setDaemon(true);
        thread.setPriority(Thread.MIN_PRIORITY);
        // Thrown again at home, where the platform logs it.
        thread.setUncaughtExceptionHandler((failed, failure) -> run.report(() -> {
            throw new IllegalStateException(threadName + " failed", failure);
        }));
        thread.start();
    }

    /** Tells the job to stop, and drops whatever it has yet to report. */
    public void cancel() {
        Run run = current;
        if (run != null) {
            run.cancelled = true;
        }
    }

    /** A job's line to the UI thread. */
    public final class Run {
        private volatile boolean cancelled;

        private Run() {}

        /** Whether the job should give up. */
        public boolean isCancelled() {
            return cancelled;
        }

        /** Runs something on the UI thread, unless the job is cancelled by then. */
        public void report(Runnable news) {
            if (!cancelled) {
                home.execute(() -> {
                    if (!cancelled) {
                        news.run();
                    }
                });
            }
        }
    }
}
