package org.asobiba.ui.frame;

import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Function;
import org.asobiba.core.Background;
import org.asobiba.core.platform.Guard;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Text;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.jobs.ISchedulingRule;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.widgets.Display;

/** The one way to do background work: an Eclipse {@link Job} for each task, with its failure caught. */
public final class JobBackground implements Background {
    private final Executor uiThread;
    private final Consumer<Throwable> failed;
    private final Optional<ISchedulingRule> order;
    private volatile boolean closed;

    private JobBackground(Display display, Consumer<Throwable> failed, Optional<ISchedulingRule> order) {
        uiThread = new UiThread(display);
        this.failed = failed;
        this.order = order;
    }

    /** Tasks that run side by side. Their failures are handed over on the UI thread. */
    public static JobBackground parallel(Display display, Consumer<Throwable> failed) {
        return new JobBackground(display, failed, Optional.empty());
    }

    /** Tasks that run one at a time, in the order in which they were started. */
    public static JobBackground serial(Display display, Consumer<Throwable> failed) {
        return new JobBackground(display, failed, Optional.of(new Mutex()));
    }

    /** The usual thing to do with a failure that belongs to no game. */
    public static void log(Throwable failure) {
        ILog.of(JobBackground.class).error("Background work failed", failure);
    }

    @Override
    public <T> Task start(Function<Task, T> work, Consumer<T> done, Consumer<Text> refused) {
        JobTask task = new JobTask();
        Job job = Job.createSystem("Asobiba", (ICoreRunnable) monitor -> new Guard(failure -> task.report(
                        failure instanceof BadInput refusal
                                ? () -> refused.accept(refusal.reason())
                                : () -> failed.accept(failure)))
                .run(() -> {
                    T result = work.apply(task);
                    task.report(() -> done.accept(result));
                }));
        order.ifPresent(job::setRule);
        // A job of a lower priority is put off while others run, and somebody is waiting for this one.
        job.setPriority(Job.INTERACTIVE);
        job.schedule();
        return task;
    }

    /** Cancels every task, and any that is started later. */
    public void close() {
        closed = true;
    }

    private final class JobTask implements Task {
        private volatile boolean cancelled;

        @Override
        public void cancel() {
            cancelled = true;
        }

        @Override
        public boolean isCancelled() {
            return cancelled || closed;
        }

        @Override
        public void report(Runnable news) {
            uiThread.execute(() -> {
                if (!isCancelled()) {
                    new Guard(failed).run(news);
                }
            });
        }
    }

    @NonNullByDefault({})
    private static final class Mutex implements ISchedulingRule {
        @Override
        public boolean contains(ISchedulingRule rule) {
            return rule == this;
        }

        @Override
        public boolean isConflicting(ISchedulingRule rule) {
            return rule == this;
        }
    }
}
