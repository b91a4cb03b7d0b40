package org.asobiba.reversi.trainer;

/**
 * One part of the training schedule.
 *
 * @param games how many games are played
 * @param sharedBands how many neighbouring bands of stages learn as one, which lets rare patterns learn sooner
 * @param depth how many plies the players look ahead
 * @param exactEmpties from how many empty squares on they play perfectly
 * @param firstRate the share of an error that each weight takes in the first game
 * @param lastRate the same in the last game
 */
record Round(int games, int sharedBands, int depth, int exactEmpties, double firstRate, double lastRate) {
    Round shortened(int divisor) {
        return new Round(games / divisor, sharedBands, depth, exactEmpties, firstRate, lastRate);
    }

    double rate(int game) {
        return firstRate + (lastRate - firstRate) * game / games;
    }
}
