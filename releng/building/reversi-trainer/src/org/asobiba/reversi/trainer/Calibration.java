package org.asobiba.reversi.trainer;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.asobiba.reversi.engine.eval.Weights;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;

/**
 * Makes each stage right on average in close games. The training games are often one-sided, and a network that fits them
 * overrates White in close ones by a disc or two. No choice of move depends on this, but the values that people see do.
 */
final class Calibration {
    /** An odd depth flatters the mover, and so each stage's flattery cancels that of the stage that it looks ahead to. */
    private static final int DEPTH = 5;

    private static final int EXACT_EMPTIES = 16;
    private static final int OPENING_EMPTIES = 44;
    private static final int NOISE = 4 * Weights.DISC;

    private Calibration() {}

    /** Works back from the end of the game, so that each search rests on stages that are done. */
    static void apply(RoundedNetwork network, int games, Random random) {
        TrainingSearch judge = new TrainingSearch(network, DEPTH, EXACT_EMPTIES);
        closeGames(network, games, random).forEach((empties, positions) -> {
            double error = 0;
            for (Position position : positions) {
                int estimate = judge.estimate(position.own(), position.other());
                error += judge.best(position.own(), position.other(), estimate).value() - estimate;
            }
            network.raise(empties, error / positions.size());
        });
    }

    /** The positions of games that are played with care, by count of empty squares. */
    private static Map<Integer, List<Position>> closeGames(RoundedNetwork network, int games, Random random) {
        TrainingSearch player = new TrainingSearch(network, 3, 0);
        Map<Integer, List<Position>> positions = new TreeMap<>();
        for (int game = 0; game < games; game++) {
            for (Position position = Position.START; !position.isOver(); ) {
                positions
                        .computeIfAbsent(position.empties(), empties -> new ArrayList<>())
                        .add(position);
                int square = position.empties() > OPENING_EMPTIES
                        ? player.careless(position.own(), position.other(), NOISE, random)
                        : player.best(position.own(), position.other(), 0).square();
                position = position.play(Square.of(square)).passIfForced();
            }
        }
        return positions;
    }
}
