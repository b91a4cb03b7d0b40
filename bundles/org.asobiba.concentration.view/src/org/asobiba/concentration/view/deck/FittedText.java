package org.asobiba.concentration.view.deck;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleBiFunction;
import org.asobiba.core.text.Text;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Lettering;
import org.asobiba.ui.draw.Paint;
import org.asobiba.ui.draw.Surface;

/** Words in the largest type at which all of them fit a box. */
record FittedText(List<RubyText> lines, double size) {

    private static final double SMALLEST = 1;
    private static final double STEP = 0.94;

    /** Wrapping has to make the type this much larger than one line would be. */
    private static final double WORTH_WRAPPING = 1.25;

    private static final double LINE_HEIGHT = 1.22;
    private static final double READING_SHARE = 0.5;

    /** Widths are measured at this size and scaled, so that trying a size makes no font. */
    private static final double MEASURED_AT = 48;

    /**
     * Fits a text.
     *
     * @param widthOf how wide some words are in type of a size
     */
    static FittedText of(RubyText text, Box box, double largest, ToDoubleBiFunction<String, Double> widthOf) {
        Map<String, Double> measured = new HashMap<>();
        ToDoubleBiFunction<String, Double> estimate = (words, size) ->
                measured.computeIfAbsent(words, key -> widthOf.applyAsDouble(key, MEASURED_AT)) * size / MEASURED_AT;
        FittedText best = new FittedText(List.of(text), largest).shrunk(box, estimate);
        for (Breaks breaks : Breaks.values()) {
            if (best.size < breaks.usedBelow()) {
                List<Integer> places =
                        breaks.in(text.text()).stream().filter(text::canPartAt).toList();
                best = wrapped(
                                text,
                                places,
                                box,
                                Math.min(largest, 2 * breaks.usedBelow()),
                                best.size * WORTH_WRAPPING,
                                estimate)
                        .orElse(best);
            }
        }
        // Small type is not an exact scale model of large type.
        return best.shrunk(box, widthOf);
    }

    private static Optional<FittedText> wrapped(
            RubyText text,
            List<Integer> places,
            Box box,
            double largest,
            double least,
            ToDoubleBiFunction<String, Double> widthOf) {
        for (double size = largest; size >= least; size *= STEP) {
            List<RubyText> lines = new ArrayList<>();
            int start = 0;
            for (int index = 0; index < places.size(); index++) {
                int next = index + 1 < places.size()
                        ? places.get(index + 1)
                        : text.text().length();
                if (width(line(text, start, next), size, widthOf) > box.width()) {
                    lines.add(line(text, start, places.get(index)));
                    start = places.get(index);
                }
            }
            lines.add(line(text, start, text.text().length()));
            FittedText tried = new FittedText(lines, size);
            if (tried.fits(box, widthOf)) {
                return Optional.of(tried);
            }
        }
        return Optional.empty();
    }

    private static RubyText line(RubyText text, int from, int to) {
        return text.part(
                from, from + text.text().substring(from, to).stripTrailing().length());
    }

    private FittedText shrunk(Box box, ToDoubleBiFunction<String, Double> widthOf) {
        FittedText tried = this;
        while (tried.size > SMALLEST && !tried.fits(box, widthOf)) {
            tried = new FittedText(lines, tried.size * STEP);
        }
        return tried;
    }

    boolean fits(Box box, ToDoubleBiFunction<String, Double> widthOf) {
        return height() <= box.height() && lines.stream().allMatch(line -> width(line, size, widthOf) <= box.width());
    }

    double height() {
        return lines.stream()
                .mapToDouble(line -> size * LINE_HEIGHT + readingHeight(line))
                .sum();
    }

    private double readingHeight(RubyText line) {
        return line.hasReading() ? size * READING_SHARE : 0;
    }

    private static double width(RubyText line, double size, ToDoubleBiFunction<String, Double> widthOf) {
        return line.runs().stream()
                .mapToDouble(run -> width(run, size, widthOf))
                .sum();
    }

    private static double width(RubyText.Run run, double size, ToDoubleBiFunction<String, Double> widthOf) {
        double above = run.reading().isEmpty() ? 0 : widthOf.applyAsDouble(run.reading(), size * READING_SHARE);
        return Math.max(above, widthOf.applyAsDouble(run.base(), size));
    }

    static ToDoubleBiFunction<String, Double> measuredOn(Surface surface, Paint ink) {
        return (words, size) ->
                surface.widthOf(Text.of(words), Lettering.of(size, ink).bold());
    }

    /** Draws it in the middle of the box. */
    void draw(Surface surface, Box box, Paint ink) {
        ToDoubleBiFunction<String, Double> widthOf = measuredOn(surface, ink);
        double top = box.centre().y() - height() / 2;
        for (RubyText line : lines) {
            double left = box.centre().x() - width(line, size, widthOf) / 2;
            double above = readingHeight(line);
            for (RubyText.Run run : line.runs()) {
                double width = width(run, size, widthOf);
                if (!run.reading().isEmpty()) {
                    surface.write(
                            Text.of(run.reading()),
                            new Box(left - 1, top, width + 2, above),
                            Lettering.of(size * READING_SHARE, ink).bold());
                }
                surface.write(
                        Text.of(run.base()),
                        new Box(left - 1, top + above, width + 2, size * LINE_HEIGHT),
                        Lettering.of(size, ink).bold());
                left += width;
            }
            top += above + size * LINE_HEIGHT;
        }
    }
}
