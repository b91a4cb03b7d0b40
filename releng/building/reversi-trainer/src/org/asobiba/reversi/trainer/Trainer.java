package org.asobiba.reversi.trainer;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.zip.GZIPOutputStream;

/** Trains the weights from nothing. The same schedule and seed always give the same weights, stopped or not. */
public final class Trainer {
    private static final long SEED = 2020;
    private static final int SAMPLES = 30_000_000;
    private static final float FIRST_RATE = 0.014f;
    private static final int CALIBRATION_GAMES = 2_000;
    private static final int ROUNDS_PER_CHECKPOINT = 10;

    private static final List<Phase> SCHEDULE = List.of(
            new Phase(10, 10_000, 1, 6, 0.97, 1, SAMPLES),
            new Phase(20, 30_000, 1, 9, 0.85, 1, SAMPLES),
            new Phase(40, 25_000, 2, 11, 0.75, 2, SAMPLES),
            new Phase(10, 15_000, 3, 12, 0.7, 3, 20_000_000),
            new Phase(40, 2_000, 4, 14, 0.7, 10, 12_000_000));

    private final Network network = new Network();
    private final Samples samples;
    private final int divisor;

    private Trainer(int divisor) {
        this.divisor = divisor;
        samples = new Samples(SAMPLES / divisor);
    }

    /** Takes the file to write, the checkpoint's file, and a number by which to divide the games for a trial run. */
    public static void main(String[] args) throws IOException {
        if (args.length != 3 || !args[2].matches("[1-9]\\d{0,3}")) {
            System.err.println("usage: train [FOLDER [DIVISOR]], with a divisor from 1 to 9999");
            System.exit(2);
        }
        new Trainer(Integer.parseInt(args[2])).run(Path.of(args[0]), Path.of(args[1]));
    }

    private void run(Path output, Path checkpointFile) throws IOException {
        List<Phase> rounds = SCHEDULE.stream()
                .flatMap(phase -> Collections.nCopies(Math.max(1, phase.rounds() / divisor), phase).stream())
                .toList();
        Checkpoint checkpoint = new Checkpoint(checkpointFile, network, samples);
        for (int round = checkpoint.restore(); round < rounds.size(); round++) {
            double error = train(rounds.get(round), round, FIRST_RATE * (rounds.size() - round - 0.5f) / rounds.size());
            if ((round + 1) % Math.max(1, ROUNDS_PER_CHECKPOINT / divisor) == 0) {
                checkpoint.store(round + 1);
            }
            System.err.printf(
                    "round %d of %d, %,d positions, error %.2f discs%n",
                    round + 1, rounds.size(), samples.added(), error);
        }
        samples.drawFromLatest(rounds.get(rounds.size() - 1).window() / divisor);
        write(output);
    }

    private double train(Phase phase, int round, float rate) {
        Random random = new Random(SEED * (round + 1));
        samples.drawFromLatest(phase.window() / divisor);
        SelfPlay selfPlay = new SelfPlay(network.rounded(samples, random), phase, random);
        long before = samples.added();
        for (int game = 0; game < Math.max(1, phase.games() / divisor); game++) {
            selfPlay.play(samples);
        }
        if (round == 0) {
            network.randomise(samples, random);
        }
        return network.fit(samples, phase.uses() * (int) (samples.added() - before), rate, random);
    }

    private void write(Path output) throws IOException {
        Random random = new Random(SEED);
        RoundedNetwork rounded = network.rounded(samples, random);
        Calibration.apply(rounded, Math.max(1, CALIBRATION_GAMES / divisor), random);
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(output))) {
            out.write(rounded.stored());
        }
    }
}
