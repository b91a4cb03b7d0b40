package org.asobiba.reversi.study.library;

import java.util.List;

/**
 * The answer to a search of the library.
 *
 * @param total how all the games that fit ended
 * @param newest the latest of them, newest first
 */
public record FoundGames(ResultCounts total, List<FoundGame> newest) {
    /** No game fits. */
    public static final FoundGames NONE = new FoundGames(ResultCounts.NONE, List.of());

    /** Copies the games. */
    public FoundGames {
        newest = List.copyOf(newest);
    }
}
