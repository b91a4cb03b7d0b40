package org.asobiba.reversi.trainer;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.DoubleSummaryStatistics;
import org.asobiba.reversi.engine.eval.Weights;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;

/** Prints how far the evaluation alone is from the result of perfect play. */
public final class EvaluationError {
    private EvaluationError() {}

    /** Takes a file of OBF lines, each with its best move and score first: {@code CELLS X; g8:+18;}. */
    public static void main(String[] args) throws IOException {
        DoubleSummaryStatistics errors = Files.readAllLines(Path.of(args[0])).stream()
                .filter(line -> !line.isBlank())
                .mapToDouble(EvaluationError::error)
                .summaryStatistics();
        System.out.printf("%,d positions, mean error %.2f discs%n", errors.getCount(), errors.getAverage());
    }

    private static double error(String line) {
        String[] fields = line.split("[ ;:]+");
        Position position = Position.of(fields[0], "X".equals(fields[1]) ? DiscColour.BLACK : DiscColour.WHITE);
        return Math.abs((double) Weights.trained().evaluate(position) / Weights.DISC - Integer.parseInt(fields[3]));
    }
}
