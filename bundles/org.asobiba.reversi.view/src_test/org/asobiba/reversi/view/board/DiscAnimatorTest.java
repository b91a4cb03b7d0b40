package org.asobiba.reversi.view.board;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;
import org.junit.jupiter.api.Test;

class DiscAnimatorTest {
    @Test
    void discsTurnInAWaveFromTheOneThatWasPlaced() {
        List<Long> delays = new ArrayList<>();
        DiscAnimator discs = new DiscAnimator((delay, length) -> {
            delays.add(delay.toMillis());
            return () -> 0;
        });
        Position before = Position.of("-OOOX---" + "-".repeat(56), DiscColour.BLACK);
        discs.change(before, before.play(Square.A1));
        assertThat(delays).hasSize(4).startsWith(0L).isSorted().doesNotHaveDuplicates();
        assertThat(Stream.of(Square.values()).filter(square -> !discs.isFlat(square)))
                .containsExactly(Square.B1, Square.C1, Square.D1);
    }
}
