package org.asobiba.concentration.model;

import java.time.Duration;

/**
 * When cards that nobody has picked lie face up. This helps people alone: computers still learn only from picks.
 *
 * @param preview how long every card is shown before the first turn, or zero
 * @param throughout whether every card is shown for the whole game
 */
public record Reveal(Duration preview, boolean throughout) {
    public static final Reveal NEVER = new Reveal(Duration.ZERO, false);
    public static final Reveal ALWAYS = new Reveal(Duration.ZERO, true);

    public boolean hasPreview() {
        return !preview.isZero();
    }
}
