package org.asobiba.testkit.view;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Drawing;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;
import org.asobiba.ui.theme.Palette;

/**
 * Draws a board, a tile or any other picture to a PNG file, with no display. Shapes and colours are those of the window.
 * Text is set in Java's own fonts, so it differs a little from the window's and between machines.
 */
public final class Png {
    private Png() {}

    /** Writes a picture on the light theme's paper, in the default language, and makes the file's folder if need be. */
    public static void write(Drawing drawing, int width, int height, Path file) {
        write(drawing, width, height, file, Palette.LIGHT);
    }

    /** The same in the dark theme. */
    public static void writeDark(Drawing drawing, int width, int height, Path file) {
        write(drawing, width, height, file, Palette.DARK);
    }

    private static void write(Drawing drawing, int width, int height, Path file, Palette palette) {
        // Otherwise Java would try to reach the screen named by DISPLAY, or show an icon in the Dock.
        System.getProperties().putIfAbsent("java.awt.headless", "true");
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = image.createGraphics();
        try {
            Surface surface = new ImageSurface(graphics, palette);
            Box all = new Box(0, 0, width, height);
            surface.fill(all, Tint.PAPER);
            drawing.draw(surface, all);
            Files.createDirectories(file.toAbsolutePath().getParent());
            ImageIO.write(image, "png", file.toFile());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            graphics.dispose();
        }
    }
}
