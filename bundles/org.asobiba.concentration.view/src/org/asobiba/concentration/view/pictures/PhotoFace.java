package org.asobiba.concentration.view.pictures;

import java.util.UUID;
import org.asobiba.concentration.pictures.Picture;
import org.asobiba.concentration.view.deck.Face;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Surface;
import org.eclipse.swt.graphics.ImageData;

/** Makes card faces of the player's pictures. They hold plain pixels, so there is no image to dispose. */
final class PhotoFace {
    /** The longest side of a picture in a preview: twice its size on screen, for a zoom of 200%. */
    private static final int PREVIEW_SIDE = 200;

    /** A picture fills its card as far as it can while this much of its longer side stays in view. */
    private static final double MIN_SHOWN = 0.7;

    private PhotoFace() {}

    /** Decodes a picture for the board. Keep off the UI thread. */
    static Face face(Picture picture) {
        return face(picture, new ImageData(picture.open()));
    }

    /** Decodes a picture for a preview. Keep off the UI thread. */
    static Face preview(Picture picture) {
        ImageData pixels = new ImageData(picture.open());
        double factor = Math.min(1, (double) PREVIEW_SIDE / Math.max(pixels.width, pixels.height));
        return face(picture, pixels.scaledTo((int) Math.ceil(pixels.width * factor), (int)
                Math.ceil(pixels.height * factor)));
    }

    /** Where a picture of this width over height lies. What reaches past the panel is cut off. */
    static Box placed(double aspect, Box panel) {
        double whole = panel.fit(aspect).width();
        double filling = Math.max(panel.width(), panel.height() * aspect);
        double width = Math.min(filling, whole / MIN_SHOWN);
        return Box.around(panel.centre(), width, width / aspect);
    }

    private static Face face(Picture picture, ImageData pixels) {
        return new Face(
                UUID.randomUUID(),
                DialogMessages.say("face", picture.name()),
                (surface, card) -> draw(surface, card, pixels));
    }

    private static void draw(Surface surface, Box card, ImageData pixels) {
        Box panel = Face.panel(card);
        Box picture = placed((double) pixels.width / pixels.height, panel);
        Box shown = Box.around(
                panel.centre(), Math.min(panel.width(), picture.width()), Math.min(panel.height(), picture.height()));
        surface.clipped(Shape.rounded(shown, card.width() * 0.05), () -> surface.bitmap(pixels, picture.inset(-1)));
    }
}
