package org.asobiba.ui.theme;

import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.FontData;
import org.eclipse.swt.graphics.FontMetrics;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.TextLayout;
import org.eclipse.swt.widgets.Display;

/** The product's type at each size that is asked for. */
final class Fonts {
    /** On GTK a font name may be a list of families. The Japanese face comes first, so that kanji do not take their Chinese forms. */
    private static final String GTK_FAMILIES = "Noto Sans CJK JP,Noto Sans,";

    /** Windows takes one name. Its English font has no Japanese, and what it falls back on may be Chinese. */
    private static final List<String> WINDOWS_FAMILIES = List.of("Yu Gothic UI", "Meiryo UI", "Noto Sans CJK JP");

    private static final int SAMPLE_SIZE = 24;
    private static final double POINTS_PER_INCH = 72;
    private static final int SMALLEST_BODY_POINTS = 10;
    /** Above this, sizes are taken in steps, so that resizing a window does not make a font for every point. */
    private static final int FINE_POINTS = 24;

    private static final int MAX_EXTENTS = 2_000;

    private final Display display;
    private final String family;
    private final int bodyPoints;
    private final Map<Face, Font> made = new HashMap<>();
    private final Map<String, Boolean> writable = new HashMap<>();
    private final Map<Line, Point> extents = new HashMap<>();
    private final Map<Font, FontMetrics> metrics = new IdentityHashMap<>();
    private final double unitsPerPoint;

    Fonts(Display display) {
        this.display = display;
        FontData system = display.getSystemFont().getFontData()[0];
        family = switch (SWT.getPlatform()) {
            case "gtk" -> GTK_FAMILIES + system.getName();
            case "win32" ->
                WINDOWS_FAMILIES.stream()
                        .filter(name -> display.getFontList(name, true).length > 0)
                        .findFirst()
                        .orElse(system.getName());
            default -> system.getName();
        };
        bodyPoints = Math.max(SMALLEST_BODY_POINTS, system.getHeight());
        unitsPerPoint = display.getDPI().y / POINTS_PER_INCH;
        display.disposeExec(() -> made.values().forEach(Font::dispose));
        display.addListener(SWT.Settings, event -> {
            extents.clear();
            metrics.clear();
        });
    }

    /** The size of ordinary text, which follows the desktop's. */
    double bodySize() {
        return bodyPoints * unitsPerPoint;
    }

    Font at(double size, boolean bold) {
        int points = (int) Math.max(1, Math.round(size / unitsPerPoint));
        int step = Math.max(1, Integer.highestOneBit(2 * points / FINE_POINTS));
        return made.computeIfAbsent(
                new Face(points / step * step, bold),
                face -> new Font(display, family, face.points(), face.bold() ? SWT.BOLD : SWT.NORMAL));
    }

    /** The size of a line in a context's font. Measuring is slow, and each frame asks about the same words. */
    Point extentOf(String words, GC gc) {
        if (extents.size() >= MAX_EXTENTS) {
            extents.clear();
        }
        return extents.computeIfAbsent(new Line(words, gc.getFont()), line -> gc.stringExtent(words));
    }

    FontMetrics metricsOf(GC gc) {
        return metrics.computeIfAbsent(gc.getFont(), font -> gc.getFontMetrics());
    }

    /** SWT cannot be asked for a glyph, so each is compared with a character that does not exist. */
    boolean canWrite(String characters) {
        return writable.computeIfAbsent(characters, text -> text.codePoints().noneMatch(this::isMissing));
    }

    private boolean isMissing(int character) {
        int unassigned = Character.isBmpCodePoint(character) ? 0x0378 : 0x1FFF0;
        if (!"gtk".equals(SWT.getPlatform())) {
            // Here the box for a missing glyph may be exactly as wide as a kana, but it always looks the same.
            return Arrays.equals(pixels(character), pixels(unassigned));
        }
        // Pango writes the character's number in its box, so only the widths agree.
        return IntStream.of(13, 29, 64).allMatch(size -> width(character, size) == width(unassigned, size));
    }

    private byte[] pixels(int character) {
        Image image = new Image(display, 2 * SAMPLE_SIZE, 2 * SAMPLE_SIZE);
        try {
            GC gc = new GC(image);
            gc.setAdvanced(true);
            gc.setFont(at(SAMPLE_SIZE, false));
            gc.drawString(Character.toString(character), 0, 0, true);
            gc.dispose();
            return image.getImageData().data;
        } finally {
            image.dispose();
        }
    }

    private int width(int character, int size) {
        TextLayout layout = new TextLayout(display);
        try {
            layout.setFont(at(size, false));
            layout.setText(Character.toString(character));
            return layout.getBounds().width;
        } finally {
            layout.dispose();
        }
    }

    private record Line(String words, Font font) {}

    private record Face(int points, boolean bold) {}
}
