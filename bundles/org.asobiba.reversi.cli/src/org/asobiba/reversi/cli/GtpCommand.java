package org.asobiba.reversi.cli;

import java.io.IOException;
import java.io.Reader;
import java.time.Duration;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;
import org.asobiba.core.Dice;
import org.asobiba.reversi.cli.gtp.GtpPlayer;
import org.asobiba.reversi.cli.gtp.GtpSession;
import org.asobiba.reversi.engine.Engine;
import org.asobiba.reversi.engine.EngineLevel;
import org.asobiba.reversi.engine.OpeningBook;
import org.asobiba.reversi.engine.SearchMonitor;
import org.asobiba.reversi.model.board.Position;
import org.osgi.framework.Bundle;
import org.osgi.framework.FrameworkUtil;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code asobiba reversi gtp [--level N] [--time-ms MS] [--threads N] [--seed N] [--no-book]}. */
@Command(name = "gtp")
final class GtpCommand extends ProtocolCommand {
    @Option(names = "--level", paramLabel = "N")
    private int levelNumber = EngineLevel.NINE.number();

    @Option(names = "--time-ms", paramLabel = "MS")
    private Optional<Integer> millis = Optional.empty();

    /** On one thread, a game without a clock follows from the seed. */
    @Option(names = "--threads", paramLabel = "N")
    private int threads = 1;

    @Override
    void serve(Reader in, Dice dice, boolean usesBook) throws IOException {
        EngineLevel level = EngineLevel.of(within("--level", levelNumber, 1, EngineLevel.NINE.number()));
        Optional<Duration> cap = millis.map(PrintingCommand::thinkingTime);
        Engine engine = new Engine(within("--threads", threads, 1, Engine.MAX_THREADS), usesBook);
        // Loading the weights and the book would otherwise use up the first move's time.
        engine.quickMove(Position.START, Position.START.moveMask());
        OpeningBook.moves(Position.START);
        GtpPlayer player = (position, clock) -> {
            Duration time = Stream.concat(cap.stream(), clock.stream())
                    .min(Comparator.naturalOrder())
                    .orElse(EngineLevel.DEFAULT_TIME);
            return engine.choose(position, level, time, dice, SearchMonitor.NONE);
        };
        new GtpSession(version(), player).serve(in, out());
    }

    private static String version() {
        return Optional.ofNullable(FrameworkUtil.getBundle(GtpCommand.class))
                .map(Bundle::getVersion)
                .map(version -> version.getMajor() + "." + version.getMinor() + "." + version.getMicro())
                .orElse("");
    }
}
