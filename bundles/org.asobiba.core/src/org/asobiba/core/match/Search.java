package org.asobiba.core.match;

import org.asobiba.core.Bot;

/** One question put to a bot. Both threads use it. */
final class Search implements Bot.Thinking {
    private volatile boolean cancelled;
    private volatile double progress;

    void cancel() {
        cancelled = true;
    }

    double progress() {
        return progress;
    }

    @Override
    public boolean isCancelled() {
        return cancelled;
    }

    @Override
    public void progress(double fraction) {
        progress = fraction;
    }
}
