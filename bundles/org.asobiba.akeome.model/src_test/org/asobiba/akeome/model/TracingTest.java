package org.asobiba.akeome.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class TracingTest {
    private final TestGame table = TestGame.of(
            "・け・・・・・・", //
            "あおおめ・あ・け");

    @Test
    void aLinkCountsAtOnceAndDiagonalsAreNeighbours() {
        assertThat(table.link(0, 9, 1, 8, 2, 9).traced()).isEqualTo("あけお");
    }

    @Test
    void aFinishedWordTurnsGoldInTheNextTickAndScoresAYear() {
        table.link(0, 9, 1, 8, 2, 9, 3, 9);
        assertThat(table.view().years()).isZero();
        assertThat(table.tick(1).bottom(2)).containsExactly("・賀・・・・・・", "謹お新年・あ・け");
        assertThat(table.view().years()).isEqualTo(1);
    }

    @Test
    void aTraceStartsOnlyOnTheFirstLetter() {
        assertThat(table.link(1, 8).refusal()).contains("first letter");
        assertThat(table.traced()).isEmpty();
    }

    @Test
    void aWrongBallCancelsTheTrace() {
        assertThat(table.link(0, 9, 1, 9).traced()).isEmpty();
        assertThat(table.events()).last().isInstanceOf(AkeomeEvent.Broke.class);
    }

    @Test
    void aGoldBallCancelsTheTrace() {
        table.link(0, 9, 1, 8, 2, 9, 3, 9).tick(1);
        assertThat(table.link(5, 9).traced()).isEqualTo("あ");
        assertThat(table.link(1, 8).traced()).isEmpty();
    }

    @Test
    void theRightLetterFarAwayIsNotLinked() {
        assertThat(table.link(5, 9, 7, 9).refusal()).contains("neighbour");
        assertThat(table.traced()).isEqualTo("あ");
    }

    @Test
    void anotherFirstLetterStartsAfresh() {
        table.link(0, 9, 1, 8, 5, 9);
        assertThat(table.view().trace().linked()).containsExactly(table.idAt(5, 9));
    }

    @Test
    void goingBackUndoesAStep() {
        assertThat(table.link(0, 9, 1, 8, 1, 9, 1, 8).traced()).isEqualTo("あけ");
    }

    @Test
    void theSameBallTwiceChangesNothing() {
        AkeomeView once = table.link(0, 9).view();
        assertThat(table.link(0, 9).view()).isEqualTo(once);
    }

    @Test
    void lettingGoCancelsAnUnfinishedWordButNotAFinishedOne() {
        assertThat(table.link(0, 9, 1, 8).play(new AkeomeMove.LetGo()).traced()).isEmpty();
        table.link(0, 9, 1, 8, 2, 9, 3, 9).play(new AkeomeMove.LetGo()).tick(1);
        assertThat(table.view().years()).isEqualTo(1);
    }

    @Test
    void theNextWordCanBeginBeforeTheLastTurnsGoldButCannotShareItsBalls() {
        TestGame two = TestGame.of("あけおめめおけあ").link(0, 9, 1, 9, 2, 9, 3, 9);
        assertThat(two.link(0, 9).traced()).isEmpty();
        assertThat(two.link(7, 9, 6, 9, 5, 9, 4, 9).tick(1).bottom(1)).containsExactly("謹賀新年年新賀謹");
        assertThat(two.view().years()).isEqualTo(2);
    }

    @Test
    void aTraceHoldsOnToAFallingBall() {
        TestGame falling = TestGame.of("あ・・・・・・・", "・け・・・・・・", "・お・・・・・・", "・め・・・・・・");
        falling.link(0, 6, 1, 7).tick(3).link(1, 8, 1, 9).tick(1);
        assertThat(falling.bottom(3)).containsExactly("・賀・・・・・・", "・新・・・・・・", "謹年・・・・・・");
    }

    @Test
    void neighboursAreJudgedWhereTheBallsAreWhenTheLinkIsMade() {
        TestGame falling = TestGame.of("あけ・・・・・・", "・お・・・・・・", "・め・・・・・・");
        assertThat(falling.link(0, 7).tick(2).link(1, 7).refusal()).contains("neighbour");
    }

    @Test
    void aTraceIsCancelledWhenOneOfItsBallsTurnsGold() {
        table.link(0, 9, 1, 8, 2, 9, 3, 9).tick(1).link(5, 9);
        assertThat(table.tick(9).traced()).isEqualTo("あ");
        assertThat(table.tick(1).traced()).isEmpty();
    }

    @Test
    void aWordFinishedAsItsBallsAreSweptDoesNotScore() {
        TestGame two = TestGame.of("あけおめめおけあ").link(0, 9, 1, 9, 2, 9, 3, 9).tick(10);
        assertThat(two.link(7, 9, 6, 9, 5, 9, 4, 9).tick(1).bottom(1)).containsExactly("謹賀新年祝祝祝祝");
        assertThat(two.view().years()).isEqualTo(1);
    }

    @Test
    void aWordWithRepeatedLettersNeedsABallForEach() {
        TestGame cocoa = TestGame.of(TestGame.settings("ここあ", TestGame.NO_WAVES, 0), "ここあ・こあ・・");
        assertThat(cocoa.view().words()).hasSize(1);
        assertThat(cocoa.link(4, 9, 4, 9, 5, 9).tick(1).view().years()).isZero();
        assertThat(cocoa.link(0, 9, 1, 9, 2, 9).tick(1).bottom(1)).containsExactly("謹賀新・こあ・・");
    }

    @Test
    void aWholeWordMoveIsHeldToTheSameRules() {
        List<Integer> apart = List.of(table.idAt(5, 9), table.idAt(1, 8), table.idAt(2, 9), table.idAt(3, 9));
        assertThat(table.play(new AkeomeMove.Spell(apart)).refusal()).contains("do not make the word");
        table.play(AkeomeMove.Spell.of(table.view().words().get(0))).tick(1);
        assertThat(table.view().years()).isEqualTo(1);
    }
}
