package org.asobiba.benchmark;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Random;
import javax.imageio.ImageIO;

/** Makes the benchmark's photos: {@code FOLDER COUNT}. */
public final class Photos {
    private static final int WIDTH = 8000;
    private static final int HEIGHT = 6000;
    private static final double MEGABYTE = 1 << 20;
    private static final String QUANTISATION_TABLE = "\u00FF\u00DB\0C\0";

    private Photos() {}

    public static void main(String[] arguments) throws IOException {
        make(Files.createDirectories(Path.of(arguments[0])), Integer.parseInt(arguments[1]));
    }

    /** Smooth colours with grain, which gives a file about as large as a phone's. */
    private static void make(Path folder, int count) throws IOException {
        BufferedImage image = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_3BYTE_BGR);
        byte[] samples = ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
        Random random = new Random(1);
        for (int pixel = 0; pixel < WIDTH * HEIGHT; pixel++) {
            int grain = random.nextInt(40);
            samples[3 * pixel] = (byte) (grain + 200 * (pixel % WIDTH) / WIDTH);
            samples[3 * pixel + 1] = (byte) (grain + 200 * (pixel / WIDTH) / HEIGHT);
            samples[3 * pixel + 2] = (byte) (grain + 100);
        }
        ByteArrayOutputStream jpeg = new ByteArrayOutputStream();
        ImageIO.write(image, "jpeg", jpeg);
        byte[] bytes = jpeg.toByteArray();
        int table = new String(bytes, StandardCharsets.ISO_8859_1).indexOf(QUANTISATION_TABLE)
                + QUANTISATION_TABLE.length();
        for (int photo = 0; photo < count; photo++) {
            // Other factors in the table give other pixels, without the seconds that encoding again would take.
            bytes[table] = (byte) (4 + photo % 6);
            bytes[table + 1] = (byte) (1 + photo / 6 % 10);
            bytes[table + 2] = (byte) (1 + photo / 60);
            Files.write(folder.resolve(photo + ".jpg"), bytes);
        }
        System.out.printf(
                Locale.ROOT, "photos: %d of %d x %d, %.1f MB each%n", count, WIDTH, HEIGHT, jpeg.size() / MEGABYTE);
    }
}
