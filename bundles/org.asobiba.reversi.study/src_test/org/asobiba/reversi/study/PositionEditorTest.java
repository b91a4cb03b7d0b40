package org.asobiba.reversi.study;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;
import org.junit.jupiter.api.Test;

class PositionEditorTest {
    private final PositionEditor editor = new PositionEditor(Position.START);

    @Test
    void aDragPaintsOverAnyDisc() {
        editor.press(Square.C4, PositionEditor.Tool.BLACK);
        List.of(Square.D4, Square.E4, Square.F4).forEach(editor::dragOver);

        assertThat(editor.position().drawing().lines()).containsSequence("--XXXX--", "---XO---");
    }

    @Test
    void aDragFromADiscOfTheToolsColourErases() {
        editor.press(Square.D4, PositionEditor.Tool.WHITE);
        editor.dragOver(Square.E4);

        assertThat(editor.position().drawing().lines()).containsSequence("--------", "---XO---");
    }
}
