package org.asobiba.ui.draw;

/**
 * A point, in the units of a {@link Surface}.
 *
 * @param x from the left
 * @param y from the top
 */
public record Spot(double x, double y) {
    /** The spot a fraction of the way to another. */
    public Spot toward(Spot other, double fraction) {
        return new Spot(x + (other.x - x) * fraction, y + (other.y - y) * fraction);
    }

    /** How far it is to another. */
    public double distanceTo(Spot other) {
        return Math.hypot(other.x - x, other.y - y);
    }
}
