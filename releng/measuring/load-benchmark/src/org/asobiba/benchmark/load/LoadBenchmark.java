package org.asobiba.benchmark.load;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.asobiba.akeome.preferences.AkeomeGame;
import org.asobiba.core.Pace;
import org.asobiba.core.Player;
import org.asobiba.core.match.Match;
import org.asobiba.core.match.MatchContext;
import org.asobiba.core.match.Setup;
import org.asobiba.core.option.Options;
import org.asobiba.core.save.SaveFormat;
import org.asobiba.core.save.SavedGame;

/** Times what Continue does with a long game of Akeome: read its file, and replay every tick and move. */
public final class LoadBenchmark {
    private static final AkeomeGame GAME = new AkeomeGame();
    private static final int RUNS = 5;
    private static final int WARM_UP_RUNS = 10;

    private LoadBenchmark() {}

    /** Takes a scratch folder. Given a file instead, it times one load, which is how a new JVM is measured. */
    public static void main(String[] arguments) throws IOException {
        Path path = Path.of(arguments[0]);
        if (Files.isRegularFile(path)) {
            System.out.print(load(path));
            return;
        }
        System.out.println("hours     ticks   moves      kB  first load, ms  warm, ms  parsing alone, ms");
        for (int hours : List.of(1, 10)) {
            SavedGame game = play(Duration.ofHours(hours));
            Path file = Files.writeString(path.resolve(hours + SaveFormat.EXTENSION), SaveFormat.write(game));
            IntStream.range(0, WARM_UP_RUNS).forEach(run -> load(file));
            System.out.printf(
                    "%5d %9d %7d %7d %15.0f %9.0f %18.1f%n",
                    hours,
                    game.lastTick(),
                    game.moves().size(),
                    Files.size(file) / 1000,
                    median(file, LoadBenchmark::loadInNewJvm),
                    median(file, LoadBenchmark::load),
                    median(file, each -> millis(() -> SaveFormat.read(each))));
        }
    }

    /** The first seed on which a quick player lasts so long at the Original level. */
    private static SavedGame play(Duration length) {
        Options options = GAME.sheet().atLevel(Options.NONE, "original");
        Player quick = new Player.Computer("greedy", new Pace.Every(Duration.ofMillis(500)));
        for (long seed = 0; ; seed++) {
            var setup = Setup.seeded(GAME, options, seed, false).withPlayers(List.of(quick));
            var match = Match.start(setup, MatchContext.TIMELESS);
            match.runUntil((int) length.dividedBy(setup.rules().tickLength()));
            if (!match.standing().isOver()) {
                return match.save();
            }
        }
    }

    private static double load(Path file) {
        return millis(() -> Match.resume(GAME, SaveFormat.read(file), MatchContext.TIMELESS));
    }

    private static double loadInNewJvm(Path file) {
        List<String> command =
                new ArrayList<>(ManagementFactory.getRuntimeMXBean().getInputArguments());
        command.add(0, ProcessHandle.current().info().command().orElseThrow());
        command.addAll(
                List.of("-cp", System.getProperty("java.class.path"), LoadBenchmark.class.getName(), file.toString()));
        try (InputStream out = new ProcessBuilder(command).start().getInputStream()) {
            return Double.parseDouble(new String(out.readAllBytes(), StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static double median(Path file, ToDoubleFunction<Path> measure) {
        return IntStream.range(0, RUNS)
                .mapToDouble(run -> measure.applyAsDouble(file))
                .sorted()
                .toArray()[RUNS / 2];
    }

    private static double millis(Runnable work) {
        long start = System.nanoTime();
        work.run();
        return (System.nanoTime() - start) / 1e6;
    }
}
