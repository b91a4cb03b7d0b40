package org.asobiba.concentration.model;

/**
 * All that tells one memory game from another.
 *
 * @param board the cards and their grid
 * @param seating who plays, and who starts
 * @param timing how long things take
 * @param scoring what a score counts
 * @param look what the faces show, which the rules only pass on
 */
public record MemorySettings(BoardSpec board, Seating seating, Timing timing, Scoring scoring, Look look) {
    /** Whether Master's calculation holds for this game. */
    public boolean suitsMaster() {
        return board.matchSize() == 2 && seating.size() == 2;
    }
}
