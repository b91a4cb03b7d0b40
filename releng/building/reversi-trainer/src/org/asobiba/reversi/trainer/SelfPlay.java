package org.asobiba.reversi.trainer;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.asobiba.reversi.engine.eval.Weights;
import org.asobiba.reversi.model.board.Bitboards;
import org.asobiba.reversi.model.board.Position;

/** Plays games against itself, and labels their positions from the last move back, by TD(λ). */
final class SelfPlay {
    /** The first moves are careless, by an amount that is drawn for each game, so that games differ. */
    private static final int SHORTEST_OPENING = 8;

    private static final int LONGEST_OPENING = 22;
    private static final int LEAST_NOISE = 4 * Weights.DISC;
    private static final int NOISE_DOUBLINGS = 4;

    /** A search also evaluates the positions after bad moves, so some later moves are careless or blind. */
    private static final double CARELESS_MOVES = 0.04;

    private static final double BLIND_MOVES = 0.02;
    private static final int BLIND_NOISE = 1000 * Weights.DISC;

    /** Within so many plies of the start or the end there is less to learn, and fewer positions are kept. */
    private static final int THINNED_PLIES = 12;

    private static final int PLIES = 60;

    private final Phase phase;
    private final TrainingSearch player;
    private final Random random;

    /** What is kept of a move until the game is over. The next turn says more of its value if it {@code continues}. */
    private record Turn(long own, long other, int value, boolean kept, boolean continues, boolean opponentPassed) {}

    SelfPlay(RoundedNetwork weights, Phase phase, Random random) {
        this.phase = phase;
        this.random = random;
        player = new TrainingSearch(weights, phase.depth(), phase.exactEmpties());
    }

    /** Plays one game, and adds its positions to the samples. */
    void play(Samples samples) {
        List<Turn> turns = turns();
        double label = 0;
        for (int i = turns.size() - 1; i >= 0; i--) {
            Turn turn = turns.get(i);
            double later = turn.opponentPassed() ? label : -label;
            label = turn.continues() && i < turns.size() - 1
                    ? phase.lambda() * later + (1 - phase.lambda()) * turn.value()
                    : turn.value();
            if (turn.kept()) {
                samples.add(turn.own(), turn.other(), (int) Math.round(label));
            }
        }
    }

    private List<Turn> turns() {
        int opening = random.nextInt(SHORTEST_OPENING, LONGEST_OPENING + 1);
        int noise = LEAST_NOISE << random.nextInt(NOISE_DOUBLINGS);
        int firstKept = random.nextInt(THINNED_PLIES);
        int lastKept = PLIES - 1 - random.nextInt(THINNED_PLIES);
        List<Turn> turns = new ArrayList<>();
        long own = Position.START.own();
        long other = Position.START.other();
        int guess = 0;
        for (int ply = 0; Bitboards.moves(own, other) != 0; ply++) {
            boolean exact = PLIES - ply <= phase.exactEmpties();
            boolean kept = ply >= firstKept && ply <= lastKept;
            TrainingSearch.Choice best =
                    ply < firstKept ? new TrainingSearch.Choice(-1, 0) : player.best(own, other, guess);
            int square = ply < Math.max(opening, firstKept)
                    ? player.careless(own, other, noise, random)
                    : lapse(own, other, noise, best.square());
            long flips = Bitboards.flips(own, other, square);
            long mine = own ^ flips ^ 1L << square;
            long theirs = other ^ flips;
            boolean passes = Bitboards.moves(theirs, mine) == 0;
            turns.add(new Turn(own, other, best.value(), kept, !exact && square == best.square(), passes));
            if (exact && ply >= lastKept) {
                break;
            }
            guess = passes ? best.value() : -best.value();
            own = passes ? mine : theirs;
            other = passes ? theirs : mine;
        }
        return turns;
    }

    /** The best move as a rule, and now and then another. */
    private int lapse(long own, long other, int noise, int best) {
        double draw = random.nextDouble();
        return draw < BLIND_MOVES + CARELESS_MOVES
                ? player.careless(own, other, draw < BLIND_MOVES ? BLIND_NOISE : noise, random)
                : best;
    }
}
