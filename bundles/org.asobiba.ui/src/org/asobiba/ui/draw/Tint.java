package org.asobiba.ui.draw;

import java.util.function.Function;

/** The colours of the palette, by what they are for. Those from {@link #WHITE} on are the same in every theme. */
public enum Tint implements Paint {
    /** The window's ground. */
    PAPER,
    /** A card or a button that lies on the paper. */
    PANEL,
    /** A hollow in the paper, such as the place of a taken card. */
    SUNKEN,
    /** Borders. */
    LINE,
    /** Text on paper, panel or sunken. */
    INK,
    /** Lesser text on the same. */
    MUTED,
    /** The main button and the focus; text on it is {@link #PANEL}. */
    INDIGO,
    /** An error, and nothing else in the frame. It can be text on paper or panel. */
    VERMILION,
    /** Celebration. It is not for text on paper. */
    GOLD,
    /** A board's cloth. */
    FELT,
    /** A board's rim. */
    WOOD,
    /** A dark well or sky. */
    NIGHT,
    /** The back of a playing card. */
    CARD_BACK,
    /** A card's face, a white piece, or text on a dark pigment. */
    WHITE,
    /** A black piece, a shadow, or text on a light pigment. */
    BLACK,
    /** A pigment that carries white text. */
    RED,
    /** A pigment that carries white text. */
    GREEN,
    /** A pigment that carries white text. */
    BLUE,
    /** A pigment that carries white text. */
    PURPLE,
    /** A pigment that carries white text. */
    PINK,
    /** A pigment that carries black text. */
    ORANGE,
    /** A pigment that carries black text. */
    YELLOW,
    /** A pigment that carries black text. */
    CYAN;

    @Override
    public Colour resolve(Function<Tint, Colour> palette) {
        return palette.apply(this);
    }
}
