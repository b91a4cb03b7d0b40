package org.asobiba.ui.art;

import org.asobiba.ui.draw.ArtFile;
import org.asobiba.ui.draw.Drawing;
import org.asobiba.ui.draw.Paint;

/** Signs of one colour, for buttons and labels. */
public enum Icon {
    HOME,
    PLAY,
    PAUSE,
    /** A new game, or playing again. */
    AGAIN,
    NEXT,
    /** Taking back a move. */
    BACK,
    REPLAY,
    STEP_FORWARD,
    STEP_BACK,
    LADDER,
    /** The players and the choices before a game. */
    TABLE,
    HINT,
    STAR,
    STAR_OUTLINE,
    STICKERS,
    CALENDAR,
    CHART,
    GEAR,
    PLUGIN,
    PERSON_ADD,
    PENCIL,
    CAMERA,
    TRASH,
    CHECK,
    CLOSE,
    CLOCK,
    FLAG,
    CROWN,
    PLUS,
    MINUS;

    private static final ArtFile ART = ArtFile.beside(Icon.class, "icons.art");

    /** It in a colour, drawn in the largest square in a box. */
    public Drawing in(Paint paint) {
        return ART.silhouette(name(), paint, 0);
    }
}
