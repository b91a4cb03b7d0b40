package org.asobiba.ui.draw;

/**
 * How words are drawn.
 *
 * @param size the height of the type, in the units of the surface
 * @param paint its colour
 * @param heavy whether it is bold
 * @param align where it stands in its box
 */
public record Lettering(double size, Paint paint, boolean heavy, Align align) {
    /** Regular and centred. */
    public static Lettering of(double size, Paint paint) {
        return new Lettering(size, paint, false, Align.CENTRE);
    }

    /** The same in bold. */
    public Lettering bold() {
        return new Lettering(size, paint, true, align);
    }

    /** The same at the left of its box. */
    public Lettering left() {
        return new Lettering(size, paint, heavy, Align.LEFT);
    }

    /** The same at the right of its box. */
    public Lettering right() {
        return new Lettering(size, paint, heavy, Align.RIGHT);
    }

    /** Where words stand in their box. */
    public enum Align {
        /** At the left edge. */
        LEFT,
        /** In the middle. */
        CENTRE,
        /** At the right edge. */
        RIGHT
    }
}
