package org.asobiba.reversi.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.asobiba.core.text.BadInput;
import org.asobiba.reversi.engine.Engine;
import org.asobiba.reversi.engine.Solution;
import org.asobiba.reversi.engine.Solver;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.records.RecordEntry;
import org.asobiba.reversi.records.RecordReader;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code asobiba reversi solve FILE [--first N] [--threads N]}. */
@Command(name = "solve")
final class SolveCommand extends PrintingCommand {
    /** The largest of the usual test positions has 34, and more than this would take days. */
    private static final int MAX_EMPTIES = 36;

    @Parameters(paramLabel = "FILE")
    private Path file = Path.of("");

    @Option(names = "--first", paramLabel = "N")
    private int first = Integer.MAX_VALUE;

    @Option(names = "--threads", paramLabel = "N")
    private int threads = Engine.cores();

    @Override
    public void run() {
        within("--first", first, 1, Integer.MAX_VALUE);
        within("--threads", threads, 1, Engine.MAX_THREADS);
        // Answers are printed one a line with no number, so skipping a position would shift the rest. All are checked
        // first.
        List<Position> positions = RecordReader.read(file).entries().stream()
                .limit(first)
                .map(SolveCommand::solvable)
                .toList();
        Solver solver = new Solver(threads);
        long nodes = 0;
        long start = System.nanoTime();
        for (int i = 0; i < positions.size() && !out().checkError(); i++) {
            Position position = positions.get(i);
            long began = System.nanoTime();
            Solution solution = solver.solve(position);
            nodes += solution.nodes();
            String move = solution.move().map(Square::toString).orElse(position.isOver() ? "over" : "pass");
            print(out(), String.format(Locale.ROOT, "%s %+d", move, solution.lead()));
            print(
                    err(),
                    words("solve.time", i + 1, position.empties(), secondsSince(began), solution.nodes())
                            .get());
        }
        print(err(), words("solve.total", secondsSince(start), nodes).get());
    }

    private static Position solvable(RecordEntry entry) {
        if (entry instanceof RecordEntry.Skipped skipped) {
            throw new BadInput(words("solve.unreadable", entry.number(), skipped.reason()));
        }
        RecordEntry.Game game = (RecordEntry.Game) entry;
        game.warning().ifPresent(warning -> {
            throw new BadInput(words("solve.unreadable", entry.number(), warning));
        });
        Position position = game.record().end();
        if (position.empties() > MAX_EMPTIES && !position.isOver()) {
            throw new BadInput(words("solve.too-early", entry.number(), position.empties(), MAX_EMPTIES));
        }
        return position;
    }

    private static double secondsSince(long nanos) {
        return (System.nanoTime() - nanos) / 1e9;
    }
}
