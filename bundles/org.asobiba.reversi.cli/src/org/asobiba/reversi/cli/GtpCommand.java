package org.asobiba.reversi.cli;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Optional;
import org.asobiba.core.Dice;
import org.asobiba.reversi.cli.gtp.GtpSession;
import org.asobiba.reversi.engine.Engine;
import org.asobiba.reversi.engine.EngineLevel;
import org.asobiba.reversi.engine.SearchMonitor;
import org.asobiba.reversi.model.board.Position;
import org.osgi.framework.Bundle;
import org.osgi.framework.FrameworkUtil;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code asobiba reversi gtp [--level N] [--time-ms MS] [--seed N]}. */
@Command(name = "gtp")
final class GtpCommand extends PrintingCommand {
    @Option(names = "--level", paramLabel = "N")
    private int levelNumber = EngineLevel.EIGHT.number();

    @Option(names = "--time-ms", paramLabel = "MS")
    private int millis = (int) EngineLevel.DEFAULT_TIME.toMillis();

    @Option(names = "--seed", paramLabel = "N")
    private long seed = System.nanoTime();

    @Override
    public void run() {
        EngineLevel level = EngineLevel.of(within("--level", levelNumber, 1, EngineLevel.EIGHT.number()));
        Duration cap = thinkingTime(millis);
        Dice dice = new Dice(seed);
        Engine engine = new Engine();
        // Loading the weights would otherwise use up the first move's time.
        engine.quickMove(Position.START, Position.START.moveMask());
        GtpSession session =
                new GtpSession(version(), position -> engine.choose(position, level, cap, dice, SearchMonitor.NONE));
        try {
            session.serve(new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8)), out());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String version() {
        return Optional.ofNullable(FrameworkUtil.getBundle(GtpCommand.class))
                .map(Bundle::getVersion)
                .map(version -> version.getMajor() + "." + version.getMinor() + "." + version.getMicro())
                .orElse("");
    }
}
