package org.asobiba.ui.draw;

import java.util.function.Function;

/** A colour that is settled only when it meets the theme's palette. */
@FunctionalInterface
public interface Paint {
    /** Its colour under a palette. */
    Colour resolve(Function<Tint, Colour> palette);

    /** The same, see-through: 0 is invisible and 1 is unchanged. */
    default Paint faded(double opacity) {
        return palette -> {
            Colour colour = resolve(palette);
            return new Colour(colour.rgb(), colour.opacity() * Math.max(0, Math.min(1, opacity)));
        };
    }

    /** The same with a share of another stirred in, from 0 to 1. */
    default Paint mixed(Paint other, double share) {
        return palette -> resolve(palette).blend(other.resolve(palette), Math.max(0, Math.min(1, share)));
    }
}
