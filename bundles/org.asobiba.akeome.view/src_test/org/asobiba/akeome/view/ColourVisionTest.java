package org.asobiba.akeome.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.asobiba.akeome.model.Ball;
import org.asobiba.ui.draw.Colour;
import org.asobiba.ui.draw.Paint;
import org.asobiba.ui.draw.Tint;
import org.asobiba.ui.theme.Palette;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The balls' colours as people with each kind of colour vision see them. */
class ColourVisionTest {
    /** A distance in CIELAB at which two colours have different names. About 2 can just be seen side by side. */
    private static final double PLAINLY_DIFFERENT = 25;

    private static final List<BallFace> LETTERS = IntStream.range(0, 6)
            .mapToObj(position -> new BallFace(Ball.Kind.PLAIN, position, ""))
            .toList();

    @ParameterizedTest
    @EnumSource(Vision.class)
    void sixLettersDifferFromEachOtherFromGoldAndFromTheSky(Vision vision) {
        List<Paint> seen = new ArrayList<>(List.of(
                Tint.NIGHT,
                BallArt.pigment(new BallFace(Ball.Kind.ANSWER, 0, "")),
                BallArt.pigment(new BallFace(Ball.Kind.BLESSING, 0, ""))));
        for (BallFace letter : LETTERS) {
            Paint paint = BallArt.pigment(letter);
            assertThat(seen)
                    .as("letter %d", letter.position() + 1)
                    .allSatisfy(
                            other -> assertThat(vision.distance(paint, other)).isGreaterThan(PLAINLY_DIFFERENT));
            seen.add(paint);
        }
    }

    @Test
    void theSimulationConfusesWhatSuchPlayersConfuse() {
        assertThat(Vision.TYPICAL.distance(Tint.RED, Tint.GREEN)).isGreaterThan(PLAINLY_DIFFERENT);
        assertThat(Vision.PROTAN.distance(Tint.RED, Tint.GREEN)).isLessThan(PLAINLY_DIFFERENT);
        assertThat(Vision.DEUTAN.distance(Tint.BLUE, Tint.PURPLE)).isLessThan(PLAINLY_DIFFERENT);
    }

    @Test
    void everyLetterCanBeReadOnItsBall() {
        assertThat(LETTERS)
                .allSatisfy(face -> assertThat(BallArt.ink(face)
                                .resolve(Palette.LIGHT)
                                .contrastWith(BallArt.pigment(face).resolve(Palette.LIGHT)))
                        .isGreaterThanOrEqualTo(4.5));
    }

    /** Matrices on linear RGB, from the model of Machado, Oliveira and Fernandes (2009) at full severity. */
    enum Vision {
        TYPICAL(List.of(1.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 1.0)),
        PROTAN(List.of(0.152286, 1.052583, -0.204868, 0.114503, 0.786281, 0.099216, -0.003882, -0.048116, 1.051998)),
        DEUTAN(List.of(0.367322, 0.860646, -0.227968, 0.280085, 0.672501, 0.047413, -0.011820, 0.042940, 0.968881));

        /** From linear RGB to XYZ as shares of white. */
        private static final List<Double> XYZ =
                List.of(0.4339, 0.3762, 0.1899, 0.2126, 0.7152, 0.0722, 0.0177, 0.1095, 0.8728);

        private final List<Double> matrix;

        Vision(List<Double> matrix) {
            this.matrix = matrix;
        }

        double distance(Paint one, Paint other) {
            double[] first = lab(one.resolve(Palette.LIGHT));
            double[] second = lab(other.resolve(Palette.LIGHT));
            return Math.hypot(first[0] - second[0], Math.hypot(first[1] - second[1], first[2] - second[2]));
        }

        private double[] lab(Colour colour) {
            double[] linear = IntStream.of(colour.red(), colour.green(), colour.blue())
                    .mapToDouble(channel -> channel / 255.0)
                    .map(value -> value <= 0.04045 ? value / 12.92 : Math.pow((value + 0.055) / 1.055, 2.4))
                    .toArray();
            double[] roots = Arrays.stream(times(XYZ, times(matrix, linear)))
                    .map(share -> share > 0.008856 ? Math.cbrt(share) : 7.787 * share + 16.0 / 116)
                    .toArray();
            return new double[] {116 * roots[1] - 16, 500 * (roots[0] - roots[1]), 200 * (roots[1] - roots[2])};
        }

        private static double[] times(List<Double> matrix, double[] vector) {
            return IntStream.range(0, 3)
                    .mapToDouble(row -> IntStream.range(0, 3)
                            .mapToDouble(column -> matrix.get(3 * row + column) * vector[column])
                            .sum())
                    .map(value -> Math.max(0, Math.min(1, value)))
                    .toArray();
        }
    }
}
