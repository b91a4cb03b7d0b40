package org.asobiba.session;

import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.Executor;
import org.asobiba.core.Background;

/** The clock and the threads that a session is handed. As an executor, it runs a task later on the session's thread. */
public interface Scheduler extends Executor {
    /** A clock that never goes back, by which game time passes. */
    long nanoTime();

    /** The calendar's time, which unlike {@link #nanoTime} goes on while the machine sleeps. */
    Instant now();

    Timer timer(Runnable action);

    /** Runs loading and computer players' searches, one at a time. */
    Background background();

    /** A one-shot timer on the session's thread. */
    interface Timer {
        /** Replaces any earlier time. */
        void setIn(Duration wait);

        void cancel();
    }
}
