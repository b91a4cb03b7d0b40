package org.asobiba.core.platform;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Keeps a plug-in's exception from reaching the event loop. After the first, nothing more runs until it is reset. */
public final class Guard {
    private final Consumer<Throwable> failed;
    private boolean tripped;

    public Guard(Consumer<Throwable> failed) {
        this.failed = failed;
    }

    public void run(Runnable work) {
        if (tripped) {
            return;
        }
        try {
            work.run();
        } catch (OutOfMemoryError e) {
            throw e;
        } catch (RuntimeException | Error e) {
            fail(e);
        }
    }

    /** Takes a failure that was caught elsewhere, as on another thread. */
    public void fail(Throwable failure) {
        if (!tripped) {
            tripped = true;
            failed.accept(failure);
        }
    }

    public <T> T get(Supplier<T> work, T otherwise) {
        List<T> result = new ArrayList<>(List.of(otherwise));
        run(() -> result.set(0, work.get()));
        return result.get(0);
    }

    public boolean isTripped() {
        return tripped;
    }

    public void reset() {
        tripped = false;
    }
}
