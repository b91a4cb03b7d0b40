package org.asobiba.reversi.trainer;

/**
 * One part of the training schedule. Each of its rounds plays games with the latest weights, and then fits them again.
 *
 * @param rounds how many rounds it has
 * @param games how many games a round plays
 * @param depth how many plies the players look ahead
 * @param exactEmpties from how many empty squares on they play perfectly
 * @param lambda how much of a label comes from the rest of the game, and not from the search on the spot
 * @param uses how many samples a round learns from, for each that it adds
 * @param window from how many of the latest samples it draws those
 */
record Phase(int rounds, int games, int depth, int exactEmpties, double lambda, int uses, int window) {}
