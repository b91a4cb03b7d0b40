package org.asobiba.reversi.engine;

import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;

/**
 * Lets the caller cancel a search and follow its progress. Both are called on the searching thread.
 *
 * @param cancelled asked about every millisecond; once it is true, the search returns what it has
 * @param progress told now and then how far the search has come, from 0 to 1
 */
public record SearchMonitor(BooleanSupplier cancelled, DoubleConsumer progress) {
    /** Lets a search run to its end. */
    public static final SearchMonitor NONE = new SearchMonitor(() -> false, fraction -> {});
}
