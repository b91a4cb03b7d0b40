package org.asobiba.app.people;

import java.io.ByteArrayInputStream;
import java.nio.ByteBuffer;
import java.util.Optional;
import org.asobiba.storage.PersonFace;
import org.asobiba.ui.art.Avatar;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Drawing;
import org.asobiba.ui.draw.Surface;
import org.eclipse.swt.graphics.ImageData;

/** A stored photo, which is decoded at each call: draw it inside a sprite. A damaged one shows as a plain face. */
record PhotoDrawing(PersonFace.Photo photo) implements Drawing {
    /** Where a PNG's header has its width, and after that its height. */
    private static final int WIDTH_AT = 16;

    private static final int MAX_SIDE = 4 * PhotoImporter.SIDE;

    @Override
    public void draw(Surface surface, Box box) {
        decode().ifPresentOrElse(pixels -> surface.bitmap(pixels, box), () -> Avatar.GUEST.draw(surface, box));
    }

    private Optional<ImageData> decode() {
        byte[] png = photo.png();
        try {
            ByteBuffer header = ByteBuffer.wrap(png);
            boolean small = Math.max(header.getInt(WIDTH_AT), header.getInt(WIDTH_AT + Integer.BYTES)) <= MAX_SIDE;
            return small ? Optional.of(new ImageData(new ByteArrayInputStream(png))) : Optional.empty();
        } catch (RuntimeException damaged) {
            return Optional.empty();
        }
    }
}
