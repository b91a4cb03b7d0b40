package org.asobiba.reversi.engine.search;

/** One thread's part of a searcher: everything that it does not share. */
record Worker(WorkMeter meter, MidgameSearch midgame, NearEndSolver nearEnd, EndgameSolver endgame) {
    static Worker using(SharedTables tables) {
        WorkMeter meter = new WorkMeter();
        MidgameSearch midgame = new MidgameSearch(tables, meter);
        NearEndSolver nearEnd = new NearEndSolver(meter);
        return new Worker(meter, midgame, nearEnd, new EndgameSolver(tables, midgame, nearEnd, meter));
    }
}
