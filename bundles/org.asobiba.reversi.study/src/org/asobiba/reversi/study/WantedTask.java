package org.asobiba.reversi.study;

import java.util.Optional;
import java.util.function.Function;
import org.asobiba.core.Background;

/**
 * At most one piece of background work, which runs for as long as the same thing is wanted.
 *
 * @param <K> says what is wanted
 */
public final class WantedTask<K> {
    private final Function<K, Background.Task> starter;
    private Optional<K> wanted = Optional.empty();
    private Optional<Background.Task> task = Optional.empty();

    /** Nothing is wanted yet. */
    public WantedTask(Function<K, Background.Task> starter) {
        this.starter = starter;
    }

    /** Cancels the work if something else is wanted now, and starts that. */
    public void want(Optional<K> now) {
        if (!now.equals(wanted)) {
            task.ifPresent(Background.Task::cancel);
            wanted = now;
            task = now.map(starter);
        }
    }
}
