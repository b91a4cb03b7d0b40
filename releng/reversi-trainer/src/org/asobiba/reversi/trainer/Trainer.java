package org.asobiba.reversi.trainer;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.asobiba.reversi.engine.eval.WeightsFile;

/** Trains the weights from nothing. The same schedule and seed always give the same weights. */
public final class Trainer {
    private static final long SEED = 2020;
    private static final int GAMES_PER_REPORT = 100_000;
    private static final List<Round> SCHEDULE = List.of(
            new Round(300_000, 4, 1, 6, 0.006, 0.004),
            new Round(900_000, 2, 1, 8, 0.005, 0.003),
            new Round(1_800_000, 1, 2, 9, 0.003, 0.0002));

    private Trainer() {}

    /** Takes the file to write, and a number by which to divide the games for a trial run. */
    public static void main(String[] args) throws IOException {
        if (args.length != 2 || !args[1].matches("[1-9]\\d{0,5}")) {
            System.err.println("usage: train [FILE [DIVISOR]], with a divisor from 1 to 999999");
            System.exit(2);
        }
        Learner learner = new Learner();
        Random random = new Random(SEED);
        for (Round full : SCHEDULE) {
            Round round = full.shortened(Integer.parseInt(args[1]));
            learner.shareBands(round.sharedBands());
            train(round, new SelfPlay(learner, round, random));
        }
        learner.shareBands(1);
        WeightsFile.write(learner.weights(), Files.newOutputStream(Path.of(args[0])));
    }

    private static void train(Round round, SelfPlay selfPlay) {
        System.err.println(round);
        double squares = 0;
        for (int game = 1; game <= round.games(); game++) {
            squares += selfPlay.playAndLearn(round.rate(game));
            if (game % GAMES_PER_REPORT == 0) {
                System.err.printf("%,10d games, error %.2f discs%n", game, Math.sqrt(squares / GAMES_PER_REPORT));
                squares = 0;
            }
        }
    }
}
