package org.asobiba.reversi.study;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;

/**
 * A diagram to put in a document, as a list of flat shapes, so that its PNG and its SVG are the same picture.
 *
 * @param moves the squares played to reach the position
 * @param numbered whether their discs bear their numbers; if not, only the last is marked
 * @param forPrint black on white, in place of the felt
 * @param captions up to two lines under the board
 */
public record BoardFigure(
        Position position, List<Square> moves, boolean numbered, boolean forPrint, List<String> captions) {
    private static final int SQUARE = 60;
    private static final int MARGIN = 36;
    private static final int BOARD = Square.SIDE * SQUARE;
    private static final int CAPTION = 30;
    private static final int BLACK = 0x000000;
    private static final int WHITE = 0xFFFFFF;
    private static final int FELT = 0x2C7355;
    private static final int ORANGE = 0xE8821E;

    /** Across, in the units of its shapes. */
    public int width() {
        return BOARD + 2 * MARGIN;
    }

    /** Down. */
    public int height() {
        return width() + CAPTION * Math.max(0, captions.size() - 1) + CAPTION / 2;
    }

    /** Its shapes, from the back to the front. */
    public List<Part> parts() {
        List<Part> parts = new ArrayList<>();
        parts.add(new Block(0, 0, width(), height(), WHITE));
        parts.add(new Block(MARGIN - 3, MARGIN - 3, BOARD + 6, BOARD + 6, BLACK));
        for (Square square : Square.values()) {
            parts.add(new Block(
                    x(square) - SQUARE / 2 + 1,
                    y(square) - SQUARE / 2 + 1,
                    SQUARE - 2,
                    SQUARE - 2,
                    forPrint ? WHITE : FELT));
            position.at(square).ifPresent(colour -> addDisc(parts, square, colour));
        }
        for (Square star : List.of(Square.C3, Square.G3, Square.C7, Square.G7)) {
            parts.add(new Circle(x(star) - SQUARE / 2, y(star) - SQUARE / 2, 5, BLACK));
        }
        for (int line = 0; line < Square.SIDE; line++) {
            Square square = Square.at(line, line);
            parts.add(
                    new Inscription(x(square), MARGIN / 2 - 2, square.toString().substring(0, 1), 20, BLACK));
            parts.add(
                    new Inscription(MARGIN / 2 - 1, y(square), square.toString().substring(1), 20, BLACK));
        }
        for (int line = 0; line < captions.size(); line++) {
            parts.add(caption(captions.get(line), MARGIN + BOARD + 26 + line * CAPTION));
        }
        return parts;
    }

    /** The text of an SVG file. */
    public String svg() {
        return parts().stream()
                .map(part -> "  " + part.svg() + "\n")
                .collect(Collectors.joining("", format("""
        <?xml version="1.0" encoding="UTF-8"?>
        <svg xmlns="http://www.w3.org/2000/svg" width="%1$d" height="%2$d" viewBox="0 0 %1$d %2$d"
             font-family="sans-serif" font-weight="bold" text-anchor="middle">
        """, width(), height()), "</svg>\n"));
    }

    private void addDisc(List<Part> parts, Square square, DiscColour colour) {
        boolean black = colour == DiscColour.BLACK;
        parts.add(new Circle(x(square), y(square), 25, BLACK));
        if (!black) {
            parts.add(new Circle(x(square), y(square), forPrint ? 23 : 24, WHITE));
        }
        int number = moves.indexOf(square) + 1;
        int ink = black ? WHITE : BLACK;
        if (number > 0 && numbered) {
            parts.add(new Inscription(x(square), y(square), Integer.toString(number), 24, ink));
        } else if (number > 0 && number == moves.size()) {
            parts.add(new Circle(x(square), y(square), 6, forPrint ? ink : ORANGE));
        }
    }

    /** An SVG file cannot measure words, so long ones are made smaller by a guess at their width. */
    private Inscription caption(String words, int y) {
        double ems = words.codePoints()
                .mapToDouble(letter -> letter < 0x2E80 ? 0.62 : 1)
                .sum();
        return new Inscription(width() / 2, y, words, (int) Math.max(1, Math.min(20, BOARD / ems)), BLACK);
    }

    private static int x(Square square) {
        return MARGIN + square.column() * SQUARE + SQUARE / 2;
    }

    private static int y(Square square) {
        return MARGIN + square.row() * SQUARE + SQUARE / 2;
    }

    private static String format(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern, values);
    }

    /** One shape in one colour. */
    public sealed interface Part {
        /** As an element of an SVG file. */
        String svg();
    }

    /** A rectangle, from its top left corner. */
    public record Block(int x, int y, int width, int height, int rgb) implements Part {
        @Override
        public String svg() {
            return format("<rect x='%d' y='%d' width='%d' height='%d' fill='#%06x'/>", x, y, width, height, rgb);
        }
    }

    /** A filled circle, about its centre. */
    public record Circle(int x, int y, int radius, int rgb) implements Part {
        @Override
        public String svg() {
            return format("<circle cx='%d' cy='%d' r='%d' fill='#%06x'/>", x, y, radius, rgb);
        }
    }

    /** A line of bold words, about its centre. */
    public record Inscription(int x, int y, String words, int size, int rgb) implements Part {
        @Override
        public String svg() {
            // XML cannot hold control characters, half of a surrogate pair, U+FFFE or U+FFFF in any form.
            String text = words.replaceAll("[\\p{Cc}\\p{Cs}\\uFFFE\\uFFFF]", " ")
                    .replace("&", "&amp;")
                    .replace("<", "&lt;")
                    .replace(">", "&gt;");
            // Word processors ignore dominant-baseline, so the baseline is placed by hand.
            return format(
                    "<text x='%d' y='%d' font-size='%d' fill='#%06x'>%s</text>",
                    x, y + Math.round(size * 0.36), size, rgb, text);
        }
    }
}
