package org.asobiba.concentration.pictures.decode;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Writes a copy in a format that the window reads by itself. It carries no tags, so no place and no date. */
final class Encoder {
    /** A picture this small is enlarged on a card, where JPEG's blur would show. */
    private static final int MAX_LOSSLESS_PIXELS = 256 * 256;

    private static final float QUALITY = 0.92f;

    private Encoder() {}

    static byte[] encode(Pixels pixels) throws IOException {
        boolean lossless = pixels.argb().length <= MAX_LOSSLESS_PIXELS;
        ImageWriter writer =
                ImageIO.getImageWritersByFormatName(lossless ? "png" : "jpeg").next();
        ImageWriteParam how = writer.getDefaultWriteParam();
        if (!lossless) {
            how.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
            how.setCompressionQuality(QUALITY);
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            writer.setOutput(out);
            writer.write(null, new IIOImage(image(pixels), null, null), how);
        } finally {
            writer.dispose();
        }
        return bytes.toByteArray();
    }

    static BufferedImage image(Pixels pixels) {
        BufferedImage image = new BufferedImage(pixels.width(), pixels.height(), BufferedImage.TYPE_INT_RGB);
        image.getRaster().setDataElements(0, 0, pixels.width(), pixels.height(), pixels.argb());
        return image;
    }
}
