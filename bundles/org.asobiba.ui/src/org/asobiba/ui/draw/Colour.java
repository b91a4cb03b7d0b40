package org.asobiba.ui.draw;

import java.util.function.Function;

/**
 * An exact colour. Painters use a {@link Tint} instead, so that they follow the theme.
 *
 * @param rgb as in {@code 0xRRGGBB}
 * @param opacity from 0 to 1
 */
public record Colour(int rgb, double opacity) implements Paint {
    @Override
    public Colour resolve(Function<Tint, Colour> palette) {
        return this;
    }

    /** Its red, from 0 to 255. */
    public int red() {
        return rgb >> 16 & 0xFF;
    }

    /** Its green, from 0 to 255. */
    public int green() {
        return rgb >> 8 & 0xFF;
    }

    /** Its blue, from 0 to 255. */
    public int blue() {
        return rgb & 0xFF;
    }

    /** Its contrast with another colour as WCAG defines it, from 1 to 21. Text needs 4.5. */
    public double contrastWith(Colour other) {
        double ratio = (luminance() + 0.05) / (other.luminance() + 0.05);
        return Math.max(ratio, 1 / ratio);
    }

    Colour blend(Colour other, double share) {
        int red = (int) Math.round(red() + (other.red() - red()) * share);
        int green = (int) Math.round(green() + (other.green() - green()) * share);
        int blue = (int) Math.round(blue() + (other.blue() - blue()) * share);
        return new Colour(red << 16 | green << 8 | blue, opacity + (other.opacity - opacity) * share);
    }

    private double luminance() {
        return 0.2126 * linear(red()) + 0.7152 * linear(green()) + 0.0722 * linear(blue());
    }

    private static double linear(int channel) {
        double value = channel / 255.0;
        return value <= 0.04045 ? value / 12.92 : Math.pow((value + 0.055) / 1.055, 2.4);
    }
}
