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
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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

        assertThat(Games.alphaBeta(position, lead - 1, lead + 1)).isEqualTo(lead);
    }

    /**
     * Positions from the engine's own games, with 16 to 20 empty squares, where the selective iterations come into play. Each
     * lead is what {@link Games#alphaBeta} gave, which is too slow to run here at full width.
     */
    @ParameterizedTest
    @CsvSource({
        "--XXXX--X-XXOO--XXXXXXXXXOXOXXXXXXXXXOX-XXXOOOOOX-XO-O----OOOO--, BLACK, 0",
        "---X-O----XOOO-X-X-OOOXXX-XOXOXXXXOOOXOXXOXOOOXXX-OOOXOX--XOOO--, WHITE, 6",
        "O-XOOX--OOOOOO-OOOOXXXOOOOOOOOXOOOOOOOOXOOOOOX-O----XX-------X--, BLACK, 4",
        "----X---O-O-XX--OOOXXOX-OOOXXOX-OXXXXXX-OXOXOXX-X-XOOO--OOOOOOO-, WHITE, 4",
        "--XXXX--OOOXOO--OOOXXO--OXOOXXXXOXOOXXX-OOXXO-X-O-XXOX-----OO---, BLACK, 12"
    })
    void deepEndgamesGetTheLeadThatAPlainSearchFound(String cells, DiscColour mover, int lead) {
        Position position = Position.of(cells, mover);
        Solution solution = SOLVER.solve(position);
        assertThat(solution.lead()).isEqualTo(lead);
        assertThat(SOLVER.solve(position.play(solution.move().orElseThrow())).lead())
                .isEqualTo(-lead);
        assertThat(new Solver(3).solve(position).lead()).isEqualTo(lead);
    }

    @Property(tries = 3, seed = "5")
    void atSixteenEmptySquaresAPlainSearchConfirmsTheLead(@ForAll long seed) {
        Position position = Games.random(seed, 16);
        int lead = SOLVER.solve(position).lead();
        assertThat(Games.alphaBeta(position, lead - 1, lead + 1)).isEqualTo(lead);
    }

    @Test
    void aPassOrAFinishedGameHasALeadButNoMove() {
        Position stuck = Position.of("XO" + "-".repeat(62), DiscColour.WHITE);

        assertThat(SOLVER.solve(stuck))
                .returns(Optional.empty(), Solution::move)
                .returns(-64, Solution::lead);
        assertThat(SOLVER.solve(Position.of("X".repeat(40) + "O".repeat(24), DiscColour.BLACK)))
                .isEqualTo(new Solution(Optional.empty(), 16, 0));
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

    @Property(tries = 6, seed = "6")
    void severalThreadsGiveEveryMoveTheValueThatOneDoes(@ForAll long seed) {
        Position position = Games.random(seed, 18);

        assertThat(new Solver(4).values(position)).containsExactlyInAnyOrderElementsOf(SOLVER.values(position));
    }
}
