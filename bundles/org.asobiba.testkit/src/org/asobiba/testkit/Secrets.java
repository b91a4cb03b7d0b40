package org.asobiba.testkit;

import java.util.List;
import org.asobiba.core.Dice;

/**
 * Changes what is hidden in a deal. The contract plays the same moves on both deals, and everything seen must be equal.
 *
 * @param <M> a move
 */
@FunctionalInterface
public interface Secrets<M> {
    /** The deal with all that these moves have shown left in place, and the rest shuffled. */
    String vary(String deal, List<M> played, Dice dice);
}
