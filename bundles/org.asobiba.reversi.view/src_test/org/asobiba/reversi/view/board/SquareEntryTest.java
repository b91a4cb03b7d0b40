package org.asobiba.reversi.view.board;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.ui.Input;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Grid;
import org.asobiba.ui.draw.Spot;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SquareEntryTest {
    private static final Grid GRID = new Grid(new Box(0, 0, 80, 80), 8, 8, 0);

    private final List<Square> clicked = new ArrayList<>();
    private final List<Square> keyed = new ArrayList<>();
    private final SquareEntry entry = new SquareEntry(clicked::add, keyed::add);

    @ParameterizedTest
    @CsvSource({
        "d3, [d3]",
        "a1h8, '[a1, h8]'",
        "cd3, [d3]",
        "d33, [d3]",
        "d9, []",
        "d0, []",
        "i3, []",
        "3, []",
        "dx3, []"
    })
    void aColumnAndThenARowNameASquare(String keys, String squares) {
        keys.chars().forEach(key -> entry.handle(new Input.Typed((char) key), GRID));
        assertThat(keyed).hasToString(squares);
    }

    @Test
    void escapeOrBackspaceDropsAHalfTypedName() {
        for (Input drop : List.of(new Input.Cancel(), new Input.Typed('\b'))) {
            List.of(new Input.Typed('d'), drop, new Input.Typed('3')).forEach(input -> entry.handle(input, GRID));
        }
        assertThat(keyed).isEmpty();
    }

    @Test
    void onePersonsClickDoesNotDisturbTheOthersTyping() {
        List.of(new Input.Typed('d'), new Input.Press(new Spot(55, 35)), new Input.Typed('3'))
                .forEach(input -> entry.handle(input, GRID));
        assertThat(clicked).containsExactly(Square.F4);
        assertThat(keyed).containsExactly(Square.D3);
    }
}
