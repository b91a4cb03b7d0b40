package org.asobiba.app.people;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Finds how a camera was held, which SWT's decoder ignores. The values are EXIF's, from 1 to 8. */
final class ExifOrientation {
    static final int UPRIGHT = 1;

    private static final short START_OF_IMAGE = (short) 0xFFD8;
    private static final short START_OF_SCAN = (short) 0xFFDA;
    private static final short APP1 = (short) 0xFFE1;
    private static final int EXIF = 0x45786966;
    private static final short TAG = 0x0112;
    private static final int ENTRY_BYTES = 12;

    private ExifOrientation() {}

    /** Upright for any file but a JPEG with a sound tag: a photo with a damaged one is still worth having. */
    static int of(byte[] file) {
        ByteBuffer jpeg = ByteBuffer.wrap(file);
        try {
            if (jpeg.getShort(0) != START_OF_IMAGE) {
                return UPRIGHT;
            }
            for (int at = 2; jpeg.getShort(at) != START_OF_SCAN; at += 2 + jpeg.getChar(at + 2)) {
                if (jpeg.getShort(at) == APP1 && jpeg.getInt(at + 4) == EXIF) {
                    // The marker, the length and "Exif\0\0" come before the TIFF header.
                    return inTiff(jpeg.slice(at + 10, jpeg.getChar(at + 2) - 8));
                }
            }
            return UPRIGHT;
        } catch (IndexOutOfBoundsException cutShort) {
            return UPRIGHT;
        }
    }

    private static int inTiff(ByteBuffer tiff) {
        tiff.order(tiff.get(0) == 'I' ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
        int directory = tiff.getInt(4);
        for (int entry = 0; entry < tiff.getChar(directory); entry++) {
            int at = directory + 2 + entry * ENTRY_BYTES;
            if (tiff.getShort(at) == TAG) {
                int value = tiff.getChar(at + 8);
                return value >= 1 && value <= 8 ? value : UPRIGHT;
            }
        }
        return UPRIGHT;
    }
}
