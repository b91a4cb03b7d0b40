package org.example.gomoku.model;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.asobiba.core.Player;
import org.asobiba.core.Standing;
import org.asobiba.testkit.view.FakeTable;
import org.junit.jupiter.api.Test;

class GomokuRulesTest {
    private final GomokuRules rules = new GomokuRules(Boards.SIZE, Map.of(Stone.BLACK, Duration.ofSeconds(20)));

    @Test
    void fiveOrMoreWinInEveryDirection() {
        assertEquals(Standing.wonBy(0).afterTurns(9), standing("xxXxx....", "oooo....."));
        assertEquals(OptionalInt.of(0), standing("xxxXxx...", "oooo.o...").winner());
        assertEquals(
                OptionalInt.of(0),
                standing("xo.......", "xo.......", "xo.......", "xo.......", "X........")
                        .winner());
        assertEquals(
                OptionalInt.of(0),
                standing("xo.......", ".xo......", "..Xo.....", "...xo....", "....x....")
                        .winner());
        assertEquals(
                OptionalInt.of(1),
                standing("x...o...x", "x..o.....", "x.O......", "xo.......", "o........")
                        .winner());
    }

    @Test
    void aLineDoesNotWrapRoundTheEdge() {
        assertFalse(standing("oooo..xxX", "xx.......").isOver());
    }

    @Test
    void aFullBoardIsADraw() {
        String one = "xxooxxoox";
        String other = "ooxxooxxo";
        assertTrue(standing(one, other, one, other, one, other, one, other, one).isDrawn());
    }

    @Test
    void onlyTheClockOfThePersonToMoveRunsAndItsEndLoses() {
        FakeTable<Move, PublicState, Event> table = play().pass(Duration.ofMinutes(1));
        table.move(0, rules.parse("e5")).pass(Duration.ofMinutes(1)).move(1, rules.parse("e6"));
        assertEquals(
                Map.of(Stone.BLACK, 1),
                table.pass(Duration.ofMillis(19_900)).view().secondsLeft());
        assertEquals(
                OptionalInt.of(1), table.pass(Duration.ofMillis(100)).standing().winner());
        assertEquals(
                List.of(new Event.TimeIsShort(10), new Event.TimeIsUp()),
                table.log().events().subList(2, 4));
        assertFalse(table.view().canTakeBack(Stone.BLACK));
    }

    @Test
    void aTakeBackGivesTheMoveBackToWhoeverAsked() {
        assertEquals(
                1,
                play("e5", "e6", "e7")
                        .move(1, new Move.TakeBack())
                        .view()
                        .position()
                        .played()
                        .size());
        FakeTable<Move, PublicState, Event> table = play("e5", "e6", "e7").move(0, new Move.TakeBack());
        assertEquals(play("e5", "e6").view(), table.view());
        assertTrue(table.standing().isAssisted());
        assertFalse(play("e5").view().canTakeBack(Stone.WHITE));
    }

    @Test
    void pointsAreNamedFromTheBottomLeft() {
        assertEquals(new Move.Place(72), rules.parse("a1"));
        assertEquals("i9", rules.format(new Move.Place(8)));
        for (String off : List.of("j1", "a10", "a0", "")) {
            assertThrows(IllegalArgumentException.class, () -> rules.parse(off));
        }
    }

    private Standing standing(String... rows) {
        return rules.standing(new GomokuRules.State(Boards.of(rows), Map.of(), false));
    }

    private FakeTable<Move, PublicState, Event> play(String... moves) {
        FakeTable<Move, PublicState, Event> table =
                FakeTable.of(rules, "standard", List.of(Player.PERSON, Player.PERSON));
        IntStream.range(0, moves.length).forEach(turn -> table.move(turn % 2, rules.parse(moves[turn])));
        return table;
    }
}
