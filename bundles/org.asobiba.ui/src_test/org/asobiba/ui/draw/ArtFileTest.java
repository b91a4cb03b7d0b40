package org.asobiba.ui.draw;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.asobiba.ui.art.Hand;
import org.junit.jupiter.api.Test;

class ArtFileTest {
    @Test
    void copiesLieWhereTheNotationSays() {
        assertThat(ShapeParser.parse("rect 10 20 5 5 0 repeat 2 0 30 mirror").stream()
                        .map(Shape::bounds))
                .containsExactly(
                        new Box(10, 20, 5, 5), new Box(10, 50, 5, 5), new Box(85, 20, 5, 5), new Box(85, 50, 5, 5));
        assertThat(ShapeParser.parse("M0 0 Q30 60 90 0 Z"))
                .containsExactly(Shape.from(0, 0).curveTo(20, 40, 50, 40, 90, 0).closed());
    }

    @Test
    void aNumberTooManyIsRefused() {
        assertThatIllegalArgumentException().isThrownBy(() -> ShapeParser.parse("circle 1 2 3 4"));
    }

    @Test
    void aDrawingThatTheFileLacksIsRefusedByName() {
        ArtFile art = ArtFile.beside(Hand.class, "hand.art");
        assertThat(art.names()).containsExactly("POINTING");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> art.drawing("WAVING"))
                .withMessage("hand.art has no drawing named WAVING");
    }
}
