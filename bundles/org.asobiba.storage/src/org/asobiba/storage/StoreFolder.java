package org.asobiba.storage;

import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.asobiba.core.platform.AtomicFiles;

/**
 * A folder of the store, with the means to write in it.
 *
 * @param isWritten false for a guest and for a command, whose changes stay in memory
 */
record StoreFolder(
        Path path, boolean isWritten, AtomicFiles files, WriteQueue queue, StoreListeners listeners, Clock clock) {
    StoreFolder resolve(String name) {
        return new StoreFolder(path.resolve(name), isWritten, files, queue, listeners, clock);
    }

    StoreFolder written(boolean written) {
        return new StoreFolder(path, written, files, queue, listeners, clock);
    }

    <T> StoredFile<T> file(String name, FileFormat<T> format) {
        return new StoredFile<>(path.resolve(name), format, this);
    }

    void schedule(WriteQueue.Job job) {
        if (isWritten) {
            queue.schedule(job);
        }
    }

    /** The names of one form in it, in order. A folder that cannot be listed has none. */
    List<String> names(Pattern form) {
        String[] names = Objects.requireNonNullElse(path.toFile().list(), new String[0]);
        List<String> found = new ArrayList<>();
        for (String name : names) {
            if (form.matcher(name).matches()) {
                found.add(name);
            }
        }
        Collections.sort(found);
        return found;
    }

    /** The time, as exactly as files hold it. */
    Instant now() {
        return Instant.ofEpochMilli(clock.millis());
    }
}
