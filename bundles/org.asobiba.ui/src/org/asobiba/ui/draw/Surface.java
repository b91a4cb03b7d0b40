package org.asobiba.ui.draw;

import org.asobiba.core.text.Text;
import org.eclipse.swt.graphics.ImageData;

/**
 * Somewhere to draw, smoothly and at the screen's zoom. It owns every font and image that it uses, so a painter has
 * nothing to dispose. The toolkit implements it; games do not.
 */
public interface Surface {
    /** Fills a rectangle. */
    void fill(Box box, Paint paint);

    /** Fills an outline. */
    void fill(Shape shape, Paint paint);

    /** Fills an outline with a blend that runs from one spot to another, and should span it. Straight down is quickest. */
    void blend(Shape shape, Spot from, Paint first, Spot to, Paint last);

    /** Draws along an outline, with round ends and corners. */
    void stroke(Shape shape, Paint paint, double width);

    /** Draws one line of words in the middle of a box's height. If too long it is made smaller, then cut short. */
    void write(Text words, Box box, Lettering lettering);

    /** Draws words from the top of a box, wrapped to its width. */
    void paragraph(Text words, Box box, Lettering lettering);

    /** How wide one line of words is. */
    double widthOf(Text words, Lettering lettering);

    /** How high a paragraph is at a width. */
    double heightOf(Text words, double width, Lettering lettering);

    /** Whether some font has every one of these characters. */
    boolean canWrite(String characters);

    /**
     * Draws a picture once for each size and theme, and from then on copies it. Use it for all that is drawn often.
     * To animate its size, keep the box and use {@link #transformed}.
     *
     * @param key equal for equal pictures and no others, from one game to the next too, as a record or an enum constant is
     * @param drawing must stay inside the box that it is given
     */
    void sprite(Object key, Box box, Drawing drawing);

    /** Draws a bitmap, which must not change, stretched to fill a box. It is converted at every call, so do it inside a sprite. */
    void bitmap(ImageData pixels, Box box);

    /** Draws things stretched and then turned clockwise about a spot. */
    void transformed(Spot about, double scaleAcross, double scaleDown, double degrees, Runnable drawing);

    /** Draws things see-through, each by itself. */
    void faded(double opacity, Runnable drawing);

    /** Draws things only inside an outline. Clips do not nest. */
    void clipped(Shape shape, Runnable drawing);

    /** Draws a rounded card that casts a soft shadow, which reaches 3 units past the box. */
    default void card(Box box, double radius, Paint paint) {
        for (int spread = 2; spread >= 0; spread--) {
            fill(Shape.rounded(box.inset(-spread).moved(0, 1), radius + spread), Tint.BLACK.faded(0.04));
        }
        fill(Shape.rounded(box, radius), paint);
    }

    /** Draws a ball lit from the top left. It is many fills, so do it inside a sprite. */
    default void ball(Box box, Paint paint, double shine) {
        int rings = (int) Math.max(8, Math.min(48, box.size() / 2));
        Spot light = box.part(0.35, 0.3, 0, 0).centre();
        for (int ring = 0; ring < rings; ring++) {
            double inward = (double) ring / rings;
            Paint shade = paint.mixed(Tint.BLACK, 0.22 * Math.pow(1 - inward, 4))
                    .mixed(Tint.WHITE, shine * Math.pow(inward, 2.5));
            Spot centre = box.centre().toward(light, inward);
            fill(Shape.oval(Box.around(centre, box.width(), box.height()).scaled(1 - inward)), shade);
        }
    }
}
