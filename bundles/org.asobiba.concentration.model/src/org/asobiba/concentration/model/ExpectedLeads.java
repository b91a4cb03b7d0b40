package org.asobiba.concentration.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The expected lead, in pairs, of whoever is to move between two Masters, by dynamic programming.
 *
 * <p>A known pair is taken at once, so when a turn has to guess, each face has some pairs left and at most one known
 * card. A position is how many faces are in each such {@link FaceState}, packed as the digits of a long. No board has more
 * than about 3,000 positions.
 */
final class ExpectedLeads {
    /** Values that differ by rounding alone are a tie. */
    private static final double ROUNDING = 1e-12;

    private final int faces;
    private final int copies;
    private final List<FaceState> faceStates = new ArrayList<>();
    private final long[] units;
    private final Map<Long, Double> solved = new HashMap<>();

    /**
     * What remains of one face.
     *
     * @param left its cards on the board, an even number
     * @param known whether one of them has been seen
     */
    record FaceState(int left, boolean known) {
        int unknown() {
            return known ? left - 1 : left;
        }
    }

    ExpectedLeads(int faces, int copies) {
        this.faces = faces;
        this.copies = copies;
        units = new long[copies + 2];
        long unit = 1;
        for (int left = 2; left <= copies; left += 2) {
            for (boolean known : new boolean[] {false, true}) {
                faceStates.add(new FaceState(left, known));
                units[known ? left + 1 : left] = unit;
                unit *= faces + 1;
            }
        }
    }

    /** The first player's lead before any card is seen. */
    double atStart() {
        return lead(faces * one(copies, false));
    }

    /**
     * Whether to open a known card second, after a first card with no known partner.
     *
     * @param left how many cards of the open face are on the board
     * @param others every other face that is
     */
    boolean prefersKnownCard(int left, List<FaceState> others) {
        long rest = others.stream().mapToLong(this::one).sum();
        return hasKnownCard(rest) && afterKnownCard(left, rest) > afterGuess(left, rest) + ROUNDING;
    }

    private double lead(long position) {
        if (position == 0) {
            return 0;
        }
        if (solved.containsKey(position)) {
            return solved.get(position);
        }
        double sum = 0;
        int unknown = 0;
        for (FaceState first : faceStates) {
            int cards = count(position, first) * first.unknown();
            if (cards > 0) {
                sum += cards * afterFirstCard(first, position - one(first));
                unknown += cards;
            }
        }
        double mean = sum / unknown;
        solved.put(position, mean);
        return mean;
    }

    private double afterFirstCard(FaceState first, long rest) {
        if (first.known()) {
            return afterTaking(first.left(), rest);
        }
        double guess = afterGuess(first.left(), rest);
        return hasKnownCard(rest) ? Math.max(guess, afterKnownCard(first.left(), rest)) : guess;
    }

    private double afterTaking(int left, long rest) {
        return 1 + lead(rest + one(left - 2, false));
    }

    private double afterKnownCard(int left, long rest) {
        return -lead(rest + one(left, true));
    }

    private double afterGuess(int left, long rest) {
        int unknown = left - 1;
        double sum = unknown * afterTaking(left, rest);
        for (FaceState second : faceStates) {
            int cards = count(rest, second) * second.unknown();
            if (cards > 0) {
                long beside = rest - one(second) + one(left, true);
                double theirs =
                        second.known() ? afterTaking(second.left(), beside) : lead(beside + one(second.left(), true));
                sum -= cards * theirs;
                unknown += cards;
            }
        }
        return sum / unknown;
    }

    private boolean hasKnownCard(long position) {
        for (FaceState faceState : faceStates) {
            if (faceState.known() && count(position, faceState) > 0) {
                return true;
            }
        }
        return false;
    }

    private int count(long position, FaceState faceState) {
        return (int) (position / one(faceState) % (faces + 1));
    }

    private long one(FaceState faceState) {
        return one(faceState.left(), faceState.known());
    }

    /** The position that holds one such face. With no cards left, that is the empty one. */
    private long one(int left, boolean known) {
        return units[known ? left + 1 : left];
    }
}
