package org.asobiba.ui.draw;

/**
 * An upright rectangle.
 *
 * @param x its left edge
 * @param y its top edge
 * @param width across
 * @param height down
 */
public record Box(double x, double y, double width, double height) {
    /** A box of a size, centred on a spot. */
    public static Box around(Spot centre, double width, double height) {
        return new Box(centre.x() - width / 2, centre.y() - height / 2, width, height);
    }

    /** Its right edge. */
    public double right() {
        return x + width;
    }

    /** Its bottom edge. */
    public double bottom() {
        return y + height;
    }

    /** Its middle. */
    public Spot centre() {
        return new Spot(x + width / 2, y + height / 2);
    }

    /** The length of its shorter side. */
    public double size() {
        return Math.min(width, height);
    }

    /** Whether a spot lies in it. */
    public boolean contains(Spot spot) {
        return x <= spot.x() && spot.x() < right() && y <= spot.y() && spot.y() < bottom();
    }

    /** Smaller by a margin on every side; larger if the margin is negative. */
    public Box inset(double margin) {
        return around(centre(), Math.max(0, width - 2 * margin), Math.max(0, height - 2 * margin));
    }

    /** Larger or smaller by a factor, about its middle. */
    public Box scaled(double factor) {
        return around(centre(), width * factor, height * factor);
    }

    /** The same size, somewhere else. */
    public Box moved(double across, double down) {
        return new Box(x + across, y + down, width, height);
    }

    /** The largest box in its middle whose width is the given multiple of its height. */
    public Box fit(double aspect) {
        double fitted = Math.min(width, height * aspect);
        return around(centre(), fitted, fitted / aspect);
    }

    /** A part of it, with every measure a fraction of its own. */
    public Box part(double left, double top, double across, double down) {
        return new Box(x + left * width, y + top * height, across * width, down * height);
    }
}
