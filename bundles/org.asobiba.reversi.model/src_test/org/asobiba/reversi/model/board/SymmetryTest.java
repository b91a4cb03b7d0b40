package org.asobiba.reversi.model.board;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;

class SymmetryTest {

    @Test
    void eachSendsB1WhereItsNameSays() {
        assertThat(Symmetry.ALL.stream()
                        .map(symmetry -> symmetry.apply(Square.B1).toString()))
                .containsExactly("b1", "g1", "b8", "g8", "a2", "h2", "a7", "h7");
    }

    @Test
    void fourLeaveTheStartAlone() {
        assertThat(Symmetry.ALL.stream()
                        .filter(symmetry -> symmetry.apply(Position.START).equals(Position.START)))
                .containsExactlyElementsOf(Symmetry.OF_START);
    }

    @Test
    void imagesHaveTheSameMovesAndOneCanonicalForm() {
        Random random = new Random(1);
        for (int i = 0; i < 200; i++) {
            long black = random.nextLong() & random.nextLong();
            Position position = new Position(black, random.nextLong() & ~black, DiscColour.WHITE);
            for (Symmetry symmetry : Symmetry.ALL) {
                Position image = symmetry.apply(position);
                Symmetry next = Symmetry.ALL.get(i % 8);
                assertThat(image.moveMask()).isEqualTo(symmetry.apply(position.moveMask()));
                assertThat(symmetry.inverse().apply(image)).isEqualTo(position);
                assertThat(symmetry.then(next).apply(position)).isEqualTo(next.apply(image));
                assertThat(Symmetry.canonical(image)).isEqualTo(Symmetry.canonical(position));
            }
        }
    }
}
