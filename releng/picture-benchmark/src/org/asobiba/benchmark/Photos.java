package org.asobiba.benchmark;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Stream;
import javax.imageio.ImageIO;

/** Makes the benchmark's photos ({@code make FOLDER COUNT}), and times its baseline ({@code decode FOLDER}). */
public final class Photos {
    private static final int WIDTH = 8000;
    private static final int HEIGHT = 6000;
    private static final double MEGABYTE = 1 << 20;

    private Photos() {}

    public static void main(String[] arguments) throws IOException {
        if (arguments[0].equals("make")) {
            make(Files.createDirectories(Path.of(arguments[1])), Integer.parseInt(arguments[2]));
        } else {
            decode(Path.of(arguments[1]));
        }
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
        for (int photo = 0; photo < count; photo++) {
            // Padding of a different length keeps each from being skipped as a twin.
            Files.write(folder.resolve(photo + ".jpg"), Arrays.copyOf(jpeg.toByteArray(), jpeg.size() + photo));
        }
        System.out.printf(
                Locale.ROOT, "photos: %d of %d x %d, %.1f MB each%n", count, WIDTH, HEIGHT, jpeg.size() / MEGABYTE);
    }

    private static void decode(Path folder) throws IOException {
        List<Path> photos;
        try (Stream<Path> files = Files.list(folder)) {
            photos = files.toList();
        }
        long start = System.nanoTime();
        double cpuBefore = cpuSeconds();
        int bytes = 0;
        for (Path photo : photos) {
            bytes = ImageIO.read(photo.toFile()).getRaster().getDataBuffer().getSize();
        }
        System.out.printf(
                Locale.ROOT,
                "full decode: %.1f s, %.1f s of CPU, %.0f MB of heap for each picture%n",
                (System.nanoTime() - start) / 1e9,
                cpuSeconds() - cpuBefore,
                bytes / MEGABYTE);
    }

    private static double cpuSeconds() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow().toMillis() / 1e3;
    }
}
