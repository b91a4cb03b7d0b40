package org.example.gomoku.view;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import org.asobiba.core.option.Options;
import org.asobiba.testkit.view.FakeTable;
import org.asobiba.testkit.view.Png;
import org.example.gomoku.model.Event;
import org.example.gomoku.model.Move;
import org.example.gomoku.model.PublicState;
import org.example.gomoku.preferences.Gomoku;
import org.junit.jupiter.api.Test;

/** Plays on the real board at a fake table. */
class BoardTest {
    private static final Duration A_WHILE = Duration.ofSeconds(2);

    private final GomokuView view = new GomokuView();
    private final Options usual = view.game().sheet().defaults();

    @Test
    void theComputerAnswersAClick() {
        FakeTable<Move, PublicState, Event> table = FakeTable.of(view.game(), usual);
        table.show(view.board(table)).click(112).pass(A_WHILE);
        assertEquals(1, table.frame().sprites("BLACK").size());
        assertEquals(1, table.frame().sprites("WHITE").size());
        Png.write(table::paint, 600, 600, Path.of("target/board.png"));

        table.click(112);
        assertEquals(
                "There is already a stone there.", table.log().notices().get(0).in(Locale.ENGLISH));
    }

    @Test
    void aBeginnerIsWarnedOfAFourAndNobodyElseIs() {
        FakeTable<Move, PublicState, Event> table = facingAFour();
        assertEquals(List.of("!"), table.frame().words(Locale.ENGLISH));
        assertEquals(
                "Watch out! Block at e15.",
                table.board().describer().status(table.view()).in(Locale.ENGLISH));
        table.withOptions(usual.with(Gomoku.WARNINGS, false));
        assertEquals(List.of(), table.frame().words(Locale.ENGLISH));
    }

    @Test
    void aHintComesInTheBackgroundAndGoesWithTheNextStone() {
        FakeTable<Move, PublicState, Event> table = facingAFour();
        Assistance assistance = new Assistance(table);
        assistance.askForHint();
        assertTrue(assistance.isSeekingHint());
        table.runBackground();
        assertEquals(OptionalInt.of(4), assistance.hint());
        assertTrue(table.standing().isAssisted());
        table.click(4);
        assertEquals(OptionalInt.empty(), assistance.hint());
    }

    @Test
    void takingBackLiftsTheComputersAnswerToo() {
        FakeTable<Move, PublicState, Event> table = facingAFour();
        new Assistance(table).takeBack();
        assertEquals(6, table.view().position().played().size());
    }

    /** White has a15 to d15. No time has passed, so the computer has not moved by itself. */
    private FakeTable<Move, PublicState, Event> facingAFour() {
        FakeTable<Move, PublicState, Event> table = FakeTable.of(view.game(), usual);
        table.show(view.board(table));
        for (int turn = 0; turn < 4; turn++) {
            table.click(100 + 20 * turn).move(1, new Move.Place(turn));
        }
        return table;
    }
}
