package org.asobiba.reversi.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.asobiba.core.Dice;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.model.board.Symmetry;
import org.junit.jupiter.api.Test;

class OpeningBookTest {

    @Test
    void theStartAndTheMainLinesAreAboutLevel() {
        Position position = Position.START;
        for (String move : "f5 d6 c3 d3 c4 f4".split(" ")) {
            Square square = Square.parse(move).orElseThrow();
            assertThat(OpeningBook.moves(position))
                    .filteredOn(value -> value.square() == square)
                    .singleElement()
                    .satisfies(value -> assertThat(value.discs()).isBetween(-1.5, 1.5));
            position = position.play(square);
        }
    }

    @Property(tries = 50, seed = "1")
    void aPositionIsWorthItsBestMoveInEveryOrientation(@ForAll long seed) {
        Dice dice = new Dice(seed);
        Position position = Position.START;
        for (List<MoveValue> moves = OpeningBook.moves(position); !moves.isEmpty(); ) {
            MoveValue move = dice.pick(moves).orElseThrow();
            Symmetry symmetry = dice.pick(Symmetry.ALL).orElseThrow();
            assertThat(OpeningBook.moves(symmetry.apply(position)))
                    .contains(new MoveValue(symmetry.apply(move.square()), move.discs(), false));
            position = position.play(move.square());
            moves = OpeningBook.moves(position);
            assertThat(moves.stream().limit(1)).allMatch(reply -> reply.discs() == -move.discs());
        }
    }

    @Test
    void aRandomMidgameIsOutOfTheBook() {
        assertThat(OpeningBook.moves(Games.random(1, 40))).isEmpty();
    }

    @Test
    void theBookAndTheWeightsTogetherAreUnderSixMegabytes() throws IOException {
        try (InputStream book = OpeningBook.class.getResourceAsStream("book.bin");
                InputStream weights = OpeningBook.class.getResourceAsStream("eval/weights.bin")) {
            assertThat(book.readAllBytes().length + weights.readAllBytes().length)
                    .isLessThan(6_000_000);
        }
    }
}
