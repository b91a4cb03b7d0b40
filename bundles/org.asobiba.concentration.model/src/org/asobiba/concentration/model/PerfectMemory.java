package org.asobiba.concentration.model;

/** How a lone player who forgets nothing fares with pairs. */
public final class PerfectMemory {
    private PerfectMemory() {}

    /** The exact mean number of turns to clear a board of so many different pairs. */
    public static double meanTurns(int pairs) {
        // Indexed by the pairs left, and by how many of those have had one card seen.
        double[][] turns = new double[pairs + 1][pairs + 1];
        for (int left = 1; left <= pairs; left++) {
            for (int seen = left; seen >= 0; seen--) {
                int unknown = 2 * left - seen;
                int fresh = unknown - seen;
                double sum = seen == 0 ? 0 : seen * turns[left - 1][seen - 1];
                if (fresh > 0) {
                    double lucky = turns[left - 1][seen];
                    double findsOtherPair = seen * (1 + turns[left - 1][seen]);
                    double learnsTwo = fresh > 2 ? (fresh - 2) * turns[left][seen + 2] : 0;
                    sum += fresh * (lucky + findsOtherPair + learnsTwo) / (unknown - 1);
                }
                turns[left][seen] = 1 + sum / unknown;
            }
        }
        return turns[pairs][0];
    }
}
