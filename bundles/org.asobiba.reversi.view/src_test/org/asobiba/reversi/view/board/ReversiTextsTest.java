package org.asobiba.reversi.view.board;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.model.play.Placement;
import org.junit.jupiter.api.Test;

class ReversiTextsTest {
    @Test
    void aCellGivesItsNameItsContentAndItsState() {
        Text cell =
                ReversiTexts.cell(Position.START, Square.D3, ReversiTexts.legalIf(true), ReversiTexts.lastIf(false));
        assertThat(cell.in(Locale.ENGLISH)).isEqualTo("d3, empty, legal move");
        assertThat(cell.in(Locale.JAPANESE)).isEqualTo("d3、空き、打てます");
    }

    @Test
    void aMoveIsToldWithWhatItTurned() {
        assertThat(ReversiTexts.narrate(new Placement(Position.START, Square.D3))
                        .in(Locale.ENGLISH))
                .isEqualTo("Black played d3, turning 1 disc.");
    }
}
