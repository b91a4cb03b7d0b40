package org.asobiba.reversi.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;
import org.junit.jupiter.api.Test;

class AnalystTest {
    private static final Analyst ANALYST = new Analyst(2);

    @Property(tries = 8, seed = "1")
    void anEndingGetsExactValuesWithLinesThatPlayOutToThem(@ForAll long seed) {
        Position position = Games.random(seed, 15);
        List<List<AnalysedMove>> reports = new ArrayList<>();

        ANALYST.analyse(position, reports::add, SearchMonitor.NONE);

        List<AnalysedMove> last = reports.get(reports.size() - 1);
        assertThat(reports.get(0)).noneMatch(move -> move.value().exact());
        assertThat(last)
                .extracting(AnalysedMove::value)
                .containsExactlyInAnyOrderElementsOf(new Solver().values(position));
        assertThat(last).allSatisfy(move -> {
            Position end = after(position, move.line());
            assertThat(end.isOver()).isTrue();
            assertThat(end.officialLead(position.toMove()))
                    .isEqualTo((int) move.value().discs());
        });
    }

    @Test
    void aMidgameDeepensUntilItIsCancelled() {
        Position position = Games.random(1, 40);
        List<AnalysedMove> best = new ArrayList<>();

        ANALYST.analyse(
                position,
                moves -> {
                    assertThat(moves).hasSameSizeAs(position.legalMoves());
                    best.add(moves.get(0));
                },
                new SearchMonitor(() -> best.stream().anyMatch(move -> move.depth() == 10), fraction -> {}));

        AnalysedMove deepest = best.get(best.size() - 1);
        assertThat(best.get(0).depth()).isEqualTo(1);
        assertThat(deepest.depth()).isEqualTo(10);
        assertThat(deepest.line()).startsWith(deepest.value().square()).hasSizeGreaterThan(4);
        assertThat(after(position, deepest.line()).empties())
                .isEqualTo(40 - deepest.line().size());
    }

    @Test
    void movesThatAreMirrorImagesGetOneValue() {
        List<List<AnalysedMove>> reports = new ArrayList<>();

        ANALYST.analyse(Position.START, reports::add, new SearchMonitor(() -> reports.size() >= 8, fraction -> {}));

        List<AnalysedMove> last = reports.stream()
                .filter(moves -> moves.stream()
                        .allMatch(move -> move.depth() == moves.get(0).depth()))
                .reduce((first, second) -> second)
                .orElseThrow();
        assertThat(last)
                .extracting(move -> move.value().discs())
                .containsOnly(last.get(0).value().discs());
        assertThat(last)
                .allSatisfy(move ->
                        assertThat(after(Position.START, move.line()).empties()).isLessThan(58));
    }

    private static Position after(Position start, List<Square> line) {
        Position position = start;
        for (Square move : line) {
            position = position.play(move).passIfForced();
        }
        return position;
    }
}
