package org.asobiba.reversi.study;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.asobiba.reversi.engine.AnalysedMove;
import org.asobiba.reversi.engine.MoveValue;
import org.asobiba.reversi.model.board.Square;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnalysisTest {

    @ParameterizedTest
    @CsvSource({"1, -1", "22, -1", "27, -3"})
    void theBooksValueStandsUntilASearchGoesWellPastIt(int depth, double shown) {
        AnalysedMove searched = new AnalysedMove(new MoveValue(Square.F5, -3, false), depth, List.of(Square.F5));

        Analysis analysis = Analysis.of(List.of(searched), List.of(new MoveValue(Square.F5, -1, false)));

        assertThat(analysis.lines().get(0).value().discs()).isEqualTo(shown);
    }
}
