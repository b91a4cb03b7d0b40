package org.asobiba.reversi.model.classic;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.asobiba.core.Dice;
import org.asobiba.core.Outcome;
import org.asobiba.core.Standing;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.model.play.ColourSeats;
import org.asobiba.reversi.model.play.HumanSides;
import org.junit.jupiter.api.Test;

/** Games with a minute for Black, two for White, and 2 s for each move. In a script, a number is so many seconds of waiting. */
class GameClockTest {
    private static final TimeControl CONTROL = new TimeControl(seconds(60, 120), Duration.ofSeconds(2));
    private final List<ClassicEvent> events = new ArrayList<>();
    private ClassicRules rules = rules(HumanSides.BLACK, ClassicStart.STANDARD);

    @Test
    void onlyTheMoversClockRunsAndAMoveAddsTheIncrement() {
        assertThat(left("10 d3 5")).isEqualTo(seconds(52, 115));
    }

    @Test
    void aPassEarnsNothingAndTheOtherClockRunsOn() {
        assertThat(left("d3 c3 b3 b2 f5 a3 a1 c1 5")).isEqualTo(seconds(68, 123));
    }

    @Test
    void theSideWhoseTimeRunsOutLosesWithHoweverManyDiscs() {
        ClassicBoard board = play("d3 e3 f3 c3 64");

        assertThat(rules.standing(board))
                .isEqualTo(Standing.wonBy(1, List.of(5, 3)).afterTurns(4));

        assertThat(events)
                .endsWith(new ClassicEvent.TimeLow(DiscColour.BLACK), new ClassicEvent.OutOfTime(DiscColour.BLACK));
        assertThat(rules.moves(board, 0)).isEmpty();
        assertThat(rules.ticksUntilChange(board)).isEmpty();
        assertThat(rules.play(
                        board,
                        0,
                        new ClassicMove.Place(board.position().legalMoves().get(0))))
                .isInstanceOf(Outcome.Refusal.class);
        assertThat(board.offers(ClassicMove.Help.HINT)).isFalse();
    }

    @Test
    void theComputerIsNotWarnedSinceAnEventWouldRestartItsSearch() {
        play("d3 115");
        assertThat(events).hasSize(1);
    }

    @Test
    void takingBackAndRedoingSetTheClocksAsTheyStoodWhenThatTurnBegan() {
        String game = "10 d3 20 c3 30 c4 40 e3 5";
        assertThat(left(game + " take-back")).isEqualTo(seconds(52, 102));
        assertThat(left(game + " take-back 7 redo")).isEqualTo(seconds(24, 64));
        assertThat(left(game + " take-back take-back 1 d3 1 c3 redo")).isEqualTo(seconds(24, 64));
        assertThat(left(game + " take-back take-back 1 f5 1 d6 3 c3 take-back")).isEqualTo(seconds(61, 121));
    }

    @Test
    void aLossOnTimeCanBeTakenBack() {
        Standing standing = rules.standing(play("10 d3 c3 52 take-back"));
        assertThat(standing.isOver()).isFalse();
        assertThat(standing.isAssisted()).isTrue();
    }

    @Test
    void otherHelpGivesNoTimeBack() {
        assertThat(left("10 hint values study")).isEqualTo(seconds(50, 120));
        assertThat(play("60 values study").outOfTime()).contains(DiscColour.BLACK);
    }

    @Test
    void theClocksStopAtTheEndOfTheGame() {
        assertThat(rules.ticksUntilChange(play("e6 f4 e3 f6 g5 d6 e7 f5 c5"))).isEmpty();
    }

    @Test
    void theWindowSleepsUntilTheNextWholeSecondButNotInTheCountdown() {
        ClassicBoard start = play("0");
        assertThat(rules.ticksUntilChange(start)).hasValue(20);
        assertThat(rules.ticksUntilChange(rules.tick(start).state())).hasValue(19);
        assertThat(rules.ticksUntilChange(play("35"))).hasValue(1);
    }

    @Test
    void theMovesOfAChosenOpeningTakeNoTimeAreNoHelpAndStay() {
        rules = rules(HumanSides.BOTH, new ClassicStart.Fixed(Line.of(Position.START, List.of(Square.F5, Square.D6))));

        assertThat(rules.standing(play("0")).isAssisted()).isFalse();
        assertThat(left("5 c3 5 take-back")).isEqualTo(seconds(60, 120));
        assertThat(play("c3 take-back").offers(ClassicMove.Help.TAKE_BACK)).isFalse();
    }

    private TimeLeft left(String script) {
        return play(script).clock().orElseThrow().now();
    }

    private ClassicBoard play(String script) {
        ClassicBoard board = rules.start(rules.deal(new Dice(1)));
        for (String word : script.split(" ")) {
            if (word.matches("\\d+")) {
                for (int tick = 0; tick < 20 * Integer.parseInt(word); tick++) {
                    board = noted(rules.tick(board));
                }
            } else {
                board = noted(rules.play(board, ColourSeats.of(board.position().toMove()), rules.parse(word)));
            }
        }
        return board;
    }

    private ClassicBoard noted(Outcome<ClassicBoard, ClassicEvent> outcome) {
        Outcome.Step<ClassicBoard, ClassicEvent> step = (Outcome.Step<ClassicBoard, ClassicEvent>) outcome;
        events.addAll(step.events());
        return step.state();
    }

    private static ClassicRules rules(HumanSides people, ClassicStart start) {
        return new ClassicRules(new ClassicSettings(people, false, start, Optional.of(CONTROL)));
    }

    private static TimeLeft seconds(int black, int white) {
        return new TimeLeft(Duration.ofSeconds(black), Duration.ofSeconds(white));
    }
}
