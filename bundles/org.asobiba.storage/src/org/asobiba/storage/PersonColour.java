package org.asobiba.storage;

/** A person's colour. Each is named like the pigment that the palette paints it with. */
public enum PersonColour {
    RED,
    GREEN,
    BLUE,
    PURPLE,
    PINK,
    ORANGE,
    YELLOW,
    CYAN
}
