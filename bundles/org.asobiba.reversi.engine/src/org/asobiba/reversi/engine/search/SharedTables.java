package org.asobiba.reversi.engine.search;

/**
 * What the threads of a search share.
 *
 * @param parallel whether there is more than one, so that {@code busy} is worth keeping
 */
record SharedTables(TranspositionTable midgame, TranspositionTable endgame, BusyPositions busy, boolean parallel) {
    SharedTables(boolean parallel) {
        this(new TranspositionTable(), new TranspositionTable(), new BusyPositions(), parallel);
    }
}
