package org.asobiba.concentration.view.deck;

import org.asobiba.ui.draw.Paint;
import org.asobiba.ui.draw.Tint;

/** The colours of the decks. The first ten are the tutorial's, in its order; the rest are mixed from them. */
enum Hue {
    WHITE(Tint.WHITE),
    GREEN(Tint.GREEN),
    ORANGE(Tint.ORANGE),
    RED(Tint.RED),
    CYAN(Tint.CYAN),
    YELLOW(Tint.YELLOW),
    BLUE(Tint.BLUE),
    PURPLE(Tint.PURPLE),
    BLACK(Tint.BLACK.mixed(Tint.WHITE, 0.06)),
    PINK(Tint.PINK.mixed(Tint.WHITE, 0.35)),
    BROWN(Tint.ORANGE.mixed(Tint.BLACK, 0.5)),
    LIME(Tint.YELLOW.mixed(Tint.GREEN, 0.4)),
    NAVY(Tint.BLUE.mixed(Tint.BLACK, 0.55)),
    GREY(Tint.BLACK.mixed(Tint.WHITE, 0.5)),
    TEAL(Tint.CYAN.mixed(Tint.BLACK, 0.42)),
    GOLD(Tint.YELLOW.mixed(Tint.ORANGE, 0.3).mixed(Tint.BLACK, 0.22)),
    MAROON(Tint.RED.mixed(Tint.BLACK, 0.48)),
    LAVENDER(Tint.PURPLE.mixed(Tint.WHITE, 0.5)),
    OLIVE(Tint.YELLOW.mixed(Tint.GREEN, 0.25).mixed(Tint.BLACK, 0.45)),
    SKY(Tint.BLUE.mixed(Tint.WHITE, 0.52)),
    PEACH(Tint.ORANGE.mixed(Tint.WHITE, 0.5)),
    MINT(Tint.GREEN.mixed(Tint.CYAN, 0.3).mixed(Tint.WHITE, 0.5)),
    MAGENTA(Tint.PINK.mixed(Tint.PURPLE, 0.15)),
    FOREST(Tint.GREEN.mixed(Tint.BLACK, 0.5)),
    CORAL(Tint.RED.mixed(Tint.WHITE, 0.35)),
    SLATE(Tint.BLUE.mixed(Tint.BLACK, 0.6).mixed(Tint.WHITE, 0.3));

    private final Paint paint;

    Hue(Paint paint) {
        this.paint = paint;
    }

    Paint paint() {
        return paint;
    }

    /** Dark enough to outline it, or to stand on it if it is pale. */
    Paint shade() {
        return paint.mixed(Tint.BLACK, 0.55);
    }
}
