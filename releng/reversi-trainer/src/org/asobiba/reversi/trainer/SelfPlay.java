package org.asobiba.reversi.trainer;

import java.util.Random;
import org.asobiba.reversi.engine.eval.Patterns;
import org.asobiba.reversi.engine.eval.Weights;
import org.asobiba.reversi.model.board.Bitboards;

/** Plays games against itself and learns from each, last move first, by TD(λ). */
final class SelfPlay {
    private static final double LAMBDA = 0.7;
    private static final int LONGEST_RANDOM_OPENING = 12;

    /** Some moves are random, because a search also evaluates the positions after bad moves, and training has to include such. */
    private static final double RANDOM_MOVES = 0.06;

    private static final long START_BLACK = 0x0000_0008_1000_0000L;
    private static final long START_WHITE = 0x0000_0010_0800_0000L;
    private static final int MOVES = 60;

    private final Learner learner;
    private final Round round;
    private final TrainingSearch player;
    private final Random random;
    private final Turn[] turns = new Turn[MOVES];

    /** What is kept of a move until the game is over. */
    private static final class Turn {
        private final Patterns patterns = new Patterns();
        private int value;
        private boolean playedBest;
        private boolean opponentPassed;
    }

    SelfPlay(Learner learner, Round round, Random random) {
        this.learner = learner;
        this.round = round;
        this.random = random;
        player = new TrainingSearch(learner, round);
        for (int move = 0; move < MOVES; move++) {
            turns[move] = new Turn();
        }
    }

    /** Plays one game and learns from it. Returns the mean squared error in discs. */
    double playAndLearn(double rate) {
        int moves = play();
        double squares = 0;
        double target = 0;
        for (int move = moves - 1; move >= 0; move--) {
            Turn turn = turns[move];
            int empties = MOVES - move;
            // What follows a random move says nothing about the position before it.
            boolean looksAhead = turn.playedBest && move < moves - 1 && empties > round.exactEmpties();
            double later = turn.opponentPassed ? target : -target;
            target = looksAhead ? LAMBDA * later + (1 - LAMBDA) * turn.value : turn.value;
            double error = learner.learn(turn.patterns, empties, target, rate) / Weights.DISC;
            squares += error * error;
        }
        return squares / moves;
    }

    private int play() {
        int opening = random.nextInt(LONGEST_RANDOM_OPENING + 1);
        long own = START_BLACK;
        long other = START_WHITE;
        int move = 0;
        while (Bitboards.moves(own, other) != 0) {
            Turn turn = turns[move];
            turn.patterns.read(own, other);
            TrainingSearch.Choice best = player.choose(own, other, turn.patterns);
            boolean explores = move < opening || random.nextDouble() < RANDOM_MOVES;
            int square = explores ? anyOf(Bitboards.moves(own, other)) : best.square();
            long flips = Bitboards.flips(own, other, square);
            long mine = own ^ flips ^ 1L << square;
            long theirs = other ^ flips;
            turn.value = best.value();
            turn.playedBest = square == best.square();
            turn.opponentPassed = Bitboards.moves(theirs, mine) == 0;
            own = turn.opponentPassed ? mine : theirs;
            other = turn.opponentPassed ? theirs : mine;
            move++;
        }
        return move;
    }

    private int anyOf(long moves) {
        long rest = moves;
        for (int skip = random.nextInt(Long.bitCount(moves)); skip > 0; skip--) {
            rest &= rest - 1;
        }
        return Long.numberOfTrailingZeros(rest);
    }
}
