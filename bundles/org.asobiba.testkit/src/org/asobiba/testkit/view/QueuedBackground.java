package org.asobiba.testkit.view;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import java.util.function.Function;
import org.asobiba.core.Background;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Text;

/** Background work that waits until it is told to run, and then runs on the caller's thread. */
final class QueuedBackground implements Background {
    private final Deque<Runnable> waiting = new ArrayDeque<>();

    @Override
    public <T> Task start(Function<Task, T> work, Consumer<T> done, Consumer<Text> refused) {
        Task task = new QueuedTask();
        waiting.add(() -> task.report(() -> {
            try {
                T result = work.apply(task);
                task.report(() -> done.accept(result));
            } catch (BadInput e) {
                task.report(() -> refused.accept(e.reason()));
            }
        }));
        return task;
    }

    void runAll() {
        while (!waiting.isEmpty()) {
            waiting.remove().run();
        }
    }

    private static final class QueuedTask implements Task {
        private volatile boolean cancelled;

        @Override
        public void cancel() {
            cancelled = true;
        }

        @Override
        public boolean isCancelled() {
            return cancelled;
        }

        @Override
        public void report(Runnable news) {
            if (!cancelled) {
                news.run();
            }
        }
    }
}
