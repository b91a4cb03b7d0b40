package org.asobiba.ui.theme;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.asobiba.ui.draw.Colour;
import org.asobiba.ui.draw.Paint;
import org.asobiba.ui.draw.Tint;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class PaletteTest {
    private static final double MIN_CONTRAST = 4.5;

    /** Every pair that the Javadoc of {@link Tint} offers for text. */
    @ParameterizedTest
    @CsvSource({
        "INK, PAPER",
        "INK, PANEL",
        "INK, SUNKEN",
        "MUTED, PAPER",
        "MUTED, PANEL",
        "MUTED, SUNKEN",
        "VERMILION, PAPER",
        "VERMILION, PANEL",
        "INDIGO, PAPER",
        "INDIGO, PANEL",
        "WHITE, FELT",
        "WHITE, WOOD",
        "WHITE, NIGHT",
        "GOLD, NIGHT",
        "WHITE, CARD_BACK",
        "WHITE, BLACK",
        "WHITE, RED",
        "WHITE, GREEN",
        "WHITE, BLUE",
        "WHITE, PURPLE",
        "WHITE, PINK",
        "BLACK, ORANGE",
        "BLACK, YELLOW",
        "BLACK, CYAN",
        "BLACK, GOLD"
    })
    void textCanBeReadInEveryTheme(Tint text, Tint ground) {
        for (Palette palette : Palette.values()) {
            assertThat(palette.apply(text).contrastWith(palette.apply(ground)))
                    .as("%s on %s in %s", text, ground, palette)
                    .isGreaterThanOrEqualTo(MIN_CONTRAST);
        }
    }

    @ParameterizedTest
    @EnumSource
    void aTablesChosenRowCanBeRead(Palette palette) {
        assertThat(palette.apply(Tint.INK).contrastWith(Selection.GROUND.resolve(palette)))
                .isGreaterThanOrEqualTo(MIN_CONTRAST);
    }

    @Test
    void contrastIsMeasuredAsWcagDoes() {
        Colour white = new Colour(0xFFFFFF, 1);

        assertThat(white.contrastWith(new Colour(0, 1))).isCloseTo(21, within(1e-9));
        assertThat(new Colour(0x777777, 1).contrastWith(white)).isCloseTo(4.48, within(0.005));
    }

    @Test
    void aMixedPaintFollowsTheTheme() {
        Paint halfway = Tint.PAPER.mixed(Tint.INK, 0.5).faded(0.25);

        assertThat(halfway.resolve(Palette.HIGH_CONTRAST)).isEqualTo(new Colour(0x808080, 0.25));
        assertThat(halfway.resolve(Palette.LIGHT)).isEqualTo(new Colour(0x8D8C8B, 0.25));
    }
}
