package org.asobiba.ui.draw;

/** A picture that can be drawn at any size. */
@FunctionalInterface
public interface Drawing {
    /** Draws it to fill a box. */
    void draw(Surface surface, Box box);
}
