package org.asobiba.concentration.model;

/**
 * All that the rules need to know of a memory game. Decks and names are not here: the view reads them from the options.
 *
 * @param board the cards and their grid
 * @param seating who plays, and who starts
 * @param timing how long things take
 * @param scoring what a score counts
 * @param reveal when cards are shown without being picked
 */
public record MemorySettings(BoardSpec board, Seating seating, Timing timing, Scoring scoring, Reveal reveal) {
    /** Whether Master's calculation holds for this game. */
    public boolean suitsMaster() {
        return board.matchSize() == 2 && seating.size() == 2;
    }
}
