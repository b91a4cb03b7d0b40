package org.asobiba.reversi.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.asobiba.reversi.engine.search.ShallowSolver;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.junit.jupiter.api.Test;

class SolverTest {
    private static final Solver SOLVER = new Solver();

    @Property(tries = 100, seed = "3")
    void theLeadAndTheMoveAgreeWithMinimax(@ForAll long seed, @ForAll @IntRange(min = 1, max = 8) int empties) {
        Position position = Games.random(seed, empties);

        Solution solution = SOLVER.solve(position);

        assertThat(solution.lead()).isEqualTo(Games.minimax(position));
        assertThat(-Games.minimax(position.play(solution.move().orElseThrow()))).isEqualTo(solution.lead());
    }

    @Property(tries = 12, seed = "4")
    void tablesAndCutOffsChangeNoResult(@ForAll long seed) {
        Position position = Games.random(seed, 14);

        int lead = SOLVER.solve(position).lead();

        assertThat(ShallowSolver.bound(position.own(), position.other(), lead - 1))
                .isEqualTo(lead);
        assertThat(ShallowSolver.bound(position.own(), position.other(), lead)).isEqualTo(lead);
    }

    @Test
    void aPassOrAFinishedGameHasALeadButNoMove() {
        Position stuck = Position.of("XO" + "-".repeat(62), DiscColour.WHITE);

        assertThat(SOLVER.solve(stuck)).isEqualTo(new Solution(Optional.empty(), -64));
        assertThat(SOLVER.solve(Position.of("X".repeat(40) + "O".repeat(24), DiscColour.BLACK)))
                .isEqualTo(new Solution(Optional.empty(), 16));
    }

    @Test
    void theFirstNineteenFforumEndgamesGetTheirPublishedScores() throws IOException {
        String data = System.getProperty("asobiba.outsideData", "");
        assumeTrue(!data.isEmpty(), "asobiba.outsideData is not set");
        List<String> lines = Files.readAllLines(Path.of(data, "reversi/ffo/fforum-1-19.obf"));

        assertThat(lines.stream().filter(line -> !line.isBlank())).hasSize(19).allSatisfy(line -> {
            DiscColour mover = line.charAt(65) == 'X' ? DiscColour.BLACK : DiscColour.WHITE;
            Solution solution = SOLVER.solve(Position.of(line.substring(0, 64), mover));
            assertThat(solution.lead()).isEqualTo(Integer.parseInt(line.split("[:;]")[2]));
            assertThat(line)
                    .contains("%s:%+d;".formatted(solution.move().orElseThrow().name(), solution.lead()));
        });
    }
}
