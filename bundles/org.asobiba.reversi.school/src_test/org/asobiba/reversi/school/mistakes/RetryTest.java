package org.asobiba.reversi.school.mistakes;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.asobiba.reversi.engine.MoveValue;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.school.puzzles.Judgement;
import org.asobiba.reversi.school.puzzles.PerfectPlay;
import org.asobiba.reversi.school.puzzles.PuzzleGrade;
import org.asobiba.reversi.school.puzzles.Puzzles;
import org.asobiba.reversi.school.reasons.Continuation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RetryTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            # tried, played, best, exact, accepted
            8,    -2,  8,  true,  true
            2,    -2,  8,  true,  true
            0,    -2,  8,  true,  false
            6,     2,  8,  true,  false
            -4,  -12, -4,  true,  true
            -6,  -12, -4,  true,  false
            6.5,   1,  8,  false, true
            5.5,  -3,  8,  false, false
            7,   7.5,  8,  false, false
            9,     1,  8,  false, true
            """)
    void aMoveIsAcceptedIfItIsAsGoodAsTheBestAndNeverIfItIsNoBetterThanTheMistake(
            double tried, double played, double best, boolean exact, boolean accepted) {
        assertThat(Retry.isAsGood(
                        new MoveValue(Square.A1, tried, exact),
                        new MoveValue(Square.B1, played, exact),
                        new MoveValue(Square.C1, best, exact)))
                .isEqualTo(accepted);
    }

    @Test
    void eitherOfTwoEqualMovesIsRightAndTheGamesMoveIsNot() {
        PerfectPlay perfect = new PerfectPlay();
        Position position = Puzzles.load().of(PuzzleGrade.FOUR).all().stream()
                .map(puzzle -> new Continuation(Position.START, puzzle.game())
                        .before(puzzle.game().size() - 1))
                .filter(before -> {
                    List<MoveValue> values = perfect.values(before);
                    return values.size() > 2
                            && values.get(0).discs() == values.get(1).discs()
                            && values.get(2).discs() < values.get(1).discs();
                })
                .findFirst()
                .orElseThrow();
        List<Square> moves =
                perfect.values(position).stream().map(MoveValue::square).toList();
        Retry retry = new Retry(new OwnMistake(position, Optional.empty(), moves.get(2), moves.get(0)));

        Judgement equal = retry.judge(position, moves.get(1));
        Judgement again = retry.judge(position, moves.get(2));

        assertThat(retry.judge(position, moves.get(0)).kind()).isEqualTo(Judgement.Kind.SOLVED);
        assertThat(equal.kind()).isEqualTo(Judgement.Kind.SOLVED);
        assertThat(equal.words().in(Locale.ENGLISH))
                .isEqualTo(moves.get(1) + " is as good as the computer’s " + moves.get(0) + ".");
        assertThat(again.kind()).isEqualTo(Judgement.Kind.WRONG);
        assertThat(again.words().in(Locale.ENGLISH)).endsWith(moves.get(2) + " is what you played in the game.");
        assertThat(retry.hint(position).line()).startsWith(moves.get(0));
    }
}
