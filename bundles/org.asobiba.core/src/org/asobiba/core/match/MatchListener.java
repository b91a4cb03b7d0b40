package org.asobiba.core.match;

import java.util.List;
import org.asobiba.core.text.Text;

/** Hears of a match on the match's own thread. */
public interface MatchListener<M, E> {
    /** A move was played or ticks passed, and this was seen. */
    default void happened(List<E> events) {}

    /** A seat's move was played and logged. What was seen of it is told next. */
    default void moved(int seat) {}

    default void refused(int seat, M move, Text reason) {}
}
