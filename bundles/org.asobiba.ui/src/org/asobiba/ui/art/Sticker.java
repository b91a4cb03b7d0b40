package org.asobiba.ui.art;

import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.ui.draw.ArtFile;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Drawing;
import org.asobiba.ui.draw.Paint;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;

/** The stickers, in the order in which they are won. */
public enum Sticker implements Drawing {
    SUN,
    ONIGIRI,
    BALLOONS,
    STRAWBERRY,
    GOLDFISH,
    SAKURA,
    SPINNING_TOP,
    DANGO,
    LADYBIRD,
    RAINBOW,
    ICE_CREAM,
    TRAIN,
    PINWHEEL,
    WATERMELON,
    PENGUIN,
    KITE,
    PUDDING,
    SNAIL,
    KENDAMA,
    TULIP,
    TAIYAKI,
    UMBRELLA,
    TURTLE,
    LANTERN,
    DOUGHNUT,
    BUTTERFLY,
    CARP_STREAMER,
    MUSHROOM,
    SAILBOAT,
    DARUMA,
    MAPLE,
    OCTOPUS,
    SHORTCAKE,
    SNOWMAN,
    DRUM,
    WHALE,
    FIREWORKS,
    CRANE,
    MOON,
    PRESENT,
    PANDA,
    FUJI,
    DINOSAUR,
    CASTLE,
    ROCKET,
    LUCKY_CAT,
    TREASURE,
    TROPHY;

    private static final ArtFile ART = ArtFile.beside(Sticker.class, "stickers.art");
    private static final Messages MESSAGES = Messages.beside(Sticker.class);
    private static final double BORDER = 5;

    public Text label() {
        return MESSAGES.text("sticker." + name());
    }

    @Override
    public void draw(Surface surface, Box box) {
        surface.sprite(this, box.fit(1), (sprite, square) -> {
            outline(Tint.WHITE.mixed(Tint.BLACK, 0.16), BORDER).draw(sprite, square.moved(0, square.size() / 80));
            outline(Tint.WHITE, BORDER).draw(sprite, square);
            ART.drawing(name()).draw(sprite, square);
        });
    }

    /** Its shape, filled with one opaque colour. It is many strokes, so draw it inside a sprite. */
    public Drawing silhouette(Paint paint) {
        return outline(paint, 1);
    }

    private Drawing outline(Paint paint, double margin) {
        return ART.silhouette(name(), paint, margin);
    }
}
