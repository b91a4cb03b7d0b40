package org.asobiba.reversi.model.classic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.asobiba.core.Outcome;
import org.asobiba.core.Standing;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.model.classic.ClassicMove.Help;
import org.asobiba.reversi.model.classic.ClassicMove.Place;
import org.asobiba.reversi.model.play.ColourSeats;
import org.asobiba.reversi.model.play.HumanSides;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ClassicRulesTest {
    /** After these moves and White's c1, Black has to pass. */
    private static final String BEFORE_PASS = "d3 c3 b3 b2 f5 a3 a1";

    /** The shortest game, which Black wins with 13 discs. */
    private static final String WIPE_OUT = "e6 f4 e3 f6 g5 d6 e7 f5 c5";

    @Test
    void blackMovesFirstAndNothingIsPlayedOutOfTurn() {
        ClassicBoard board = game(HumanSides.BLACK, "");
        assertThat(rules(board).moves(board, 1)).isEmpty();
        assertThat(rules(board).play(board, 1, new Place(Square.D3))).isInstanceOf(Outcome.Refusal.class);
        assertThat(rules(board).moves(board, 0)).hasSize(4);
    }

    @Test
    void aPassIsAnnouncedAndPlayGoesOn() {
        Outcome.Step<ClassicBoard, ClassicEvent> step = step(game(HumanSides.BLACK, BEFORE_PASS), new Place(Square.C1));
        assertThat(step.events()).endsWith(new ClassicEvent.Passed(DiscColour.BLACK));
        assertThat(step.state().position().toMove()).isEqualTo(DiscColour.WHITE);
    }

    @Test
    void takeBackAndRedoCrossAPassToThePersonsTurn() {
        ClassicBoard board = game(HumanSides.BLACK, BEFORE_PASS + " c1 e3");
        ClassicBoard back = step(board, Help.TAKE_BACK).state();
        assertThat(back.line()).isEqualTo(board.line().first(6));
        assertThat(step(back, Help.REDO).state().line()).isEqualTo(board.line());
    }

    @Test
    void twoPeopleTakeBackOneMoveAtATime() {
        assertThat(game(HumanSides.BOTH, BEFORE_PASS + " c1 e3 take-back").played())
                .isEqualTo(8);
    }

    @Test
    void theComputersOpeningMoveCannotBeTakenBack() {
        ClassicBoard board = game(HumanSides.WHITE, "d3");
        assertThat(rules(board).play(board, 1, Help.TAKE_BACK)).isInstanceOf(Outcome.Refusal.class);
    }

    @Test
    void aDifferentMoveDropsWhatCouldBeRedoneAndTheSameMoveKeepsIt() {
        assertThat(game(HumanSides.BLACK, "d3 c3 take-back f5").offers(Help.REDO))
                .isFalse();
        assertThat(game(HumanSides.BLACK, "d3 c3 take-back d3").offers(Help.REDO))
                .isTrue();
    }

    @Test
    void emptySquaresGoToTheWinner() {
        assertThat(standing(game(HumanSides.BLACK, WIPE_OUT)))
                .isEqualTo(Standing.wonBy(0, List.of(64, 0)).afterTurns(9));
    }

    @Test
    void aFinishedGameCanBeTakenBackAndRedone() {
        assertThat(standing(game(HumanSides.BLACK, WIPE_OUT + " take-back")).isOver())
                .isFalse();
        assertThat(standing(game(HumanSides.BLACK, WIPE_OUT + " take-back redo")))
                .isEqualTo(Standing.wonBy(0, List.of(64, 0)).afterTurns(9).withHelp(true));
    }

    @ParameterizedTest
    @ValueSource(strings = {"hint d3", "values values d3", "d3 take-back d3"})
    void anyHelpMarksTheGameForGood(String moves) {
        assertThat(standing(game(HumanSides.BLACK, moves)).isAssisted()).isTrue();
    }

    @Test
    void aHintLastsForOneMoveAndValuesStayOn() {
        assertThat(game(HumanSides.BLACK, "hint values").assistance()).isEqualTo(new Assistance(true, true, true));
        assertThat(game(HumanSides.BLACK, "hint values d3").assistance()).isEqualTo(new Assistance(true, false, true));
    }

    @Test
    void valuesFromTheStartAndDealtMovesCountAsHelp() {
        assertThat(standing(new ClassicRules(new ClassicSettings(HumanSides.BLACK, true)).start("standard"))
                        .isAssisted())
                .isTrue();
        assertThat(standing(rules(HumanSides.BLACK).start("standard f5d6")).isAssisted())
                .isTrue();
    }

    @Test
    void aDealHoldsAnyStartAndItsMoves() {
        Line line = Line.of(Position.START.withTurn(DiscColour.WHITE), List.of(Square.E3, Square.F3));
        assertThat(line.deal()).endsWith("- o e3f3");
        assertThat(rules(HumanSides.BLACK).start(line.deal()).line()).isEqualTo(line);
    }

    @Test
    void aDealtSideWithNoMovePasses() {
        assertThat(rules(HumanSides.BLACK)
                        .start("xo" + "-".repeat(62) + " o")
                        .position()
                        .toMove())
                .isEqualTo(DiscColour.BLACK);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "standard a1", "standard f5d", "xo x", "standard "})
    void aDamagedDealIsRefused(String deal) {
        assertThatThrownBy(() -> rules(HumanSides.BLACK).start(deal)).isInstanceOf(IllegalArgumentException.class);
    }

    private static ClassicBoard game(HumanSides people, String moves) {
        ClassicRules rules = rules(people);
        ClassicBoard board = rules.start("standard");
        for (String move : moves.isEmpty() ? List.<String>of() : List.of(moves.split(" "))) {
            board = step(board, rules.parse(move)).state();
        }
        return board;
    }

    private static Outcome.Step<ClassicBoard, ClassicEvent> step(ClassicBoard board, ClassicMove move) {
        return (Outcome.Step<ClassicBoard, ClassicEvent>)
                rules(board).play(board, ColourSeats.of(board.position().toMove()), move);
    }

    private static Standing standing(ClassicBoard board) {
        return rules(board).standing(board);
    }

    private static ClassicRules rules(ClassicBoard board) {
        return new ClassicRules(board.settings());
    }

    private static ClassicRules rules(HumanSides people) {
        return new ClassicRules(new ClassicSettings(people, false));
    }
}
