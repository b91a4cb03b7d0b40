package org.asobiba.core;

import java.util.function.Consumer;
import java.util.function.Function;
import org.asobiba.core.text.Text;

/**
 * Runs slow work off the UI thread. Its answers come on the UI thread, and are dropped once the board or widget that it
 * belongs to has gone. The toolkit implements it; games do not.
 */
public interface Background {
    /**
     * Starts some work. Anything but a {@link org.asobiba.core.text.BadInput} that it or a consumer throws is reported
     * as a failure.
     *
     * @param done takes the result
     * @param refused takes the reason if the work throws a {@link org.asobiba.core.text.BadInput}
     */
    <T> Task start(Function<Task, T> work, Consumer<T> done, Consumer<Text> refused);

    /** One piece of work. Any thread may use it. */
    interface Task {
        /** Asks the work to stop, and drops whatever it has yet to report. */
        void cancel();

        /** Whether the answer is no longer wanted. Long work should ask often, and return when it is so. */
        boolean isCancelled();

        /** Runs something on the UI thread, such as showing progress, unless the task is cancelled by then. */
        void report(Runnable news);
    }
}
