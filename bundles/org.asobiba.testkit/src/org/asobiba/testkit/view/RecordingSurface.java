package org.asobiba.testkit.view;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.asobiba.core.text.Text;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Drawing;
import org.asobiba.ui.draw.Lettering;
import org.asobiba.ui.draw.Paint;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Spot;
import org.asobiba.ui.draw.Surface;
import org.eclipse.swt.graphics.ImageData;

/**
 * A surface that notes what is drawn on it, for a test to look at. It needs no font: each character is as wide as the
 * type is high, and half that if it is ASCII. Places are noted as they are given, before any transform.
 *
 * <p>A number that is not finite, or a negative size, fails the test at once. In the window it would draw nothing, or
 * spoil the rest of the frame.
 */
public final class RecordingSurface implements Surface {
    private static final double LINE_HEIGHT = 1.4;

    private final List<Sprite> sprites = new ArrayList<>();
    private final List<Shape> fills = new ArrayList<>();
    private final List<Shape> strokes = new ArrayList<>();
    private final List<Text> texts = new ArrayList<>();
    private final List<Box> bitmaps = new ArrayList<>();
    private final Predicate<String> writable;
    private boolean transformed;

    /** An empty surface, with a font for every character. */
    public RecordingSurface() {
        this(characters -> true);
    }

    /** An empty surface, whose {@link #canWrite} gives this answer. */
    public RecordingSurface(Predicate<String> writable) {
        this.writable = writable;
    }

    /** A surface with one picture drawn on it. */
    public static RecordingSurface of(Drawing drawing, Box box) {
        RecordingSurface surface = new RecordingSurface();
        drawing.draw(surface, box);
        return surface;
    }

    /** The sprites, from the back. What is inside them is in none of this surface's lists: see {@link Sprite#contents}. */
    public List<Sprite> sprites() {
        return List.copyOf(sprites);
    }

    /** The sprites whose key prints as this. */
    public List<Sprite> sprites(String key) {
        return sprites.stream()
                .filter(sprite -> sprite.key().toString().equals(key))
                .toList();
    }

    /** The key of each sprite as it prints, from the back. */
    public List<String> spriteKeys() {
        return sprites.stream().map(sprite -> sprite.key().toString()).toList();
    }

    /** The outlines and rectangles that were filled or blended, from the back. */
    public List<Shape> fills() {
        return List.copyOf(fills);
    }

    /** The outlines that were drawn along, from the back. */
    public List<Shape> strokes() {
        return List.copyOf(strokes);
    }

    /** The lines and paragraphs that were written, in a language. */
    public List<String> words(Locale locale) {
        return texts.stream().map(text -> text.in(locale)).toList();
    }

    /** Whether nothing at all was drawn. */
    public boolean isBlank() {
        return Stream.of(sprites, fills, strokes, texts, bitmaps).allMatch(List::isEmpty);
    }

    @Override
    public void fill(Box box, Paint paint) {
        fill(Shape.rounded(checked(box), 0), paint);
    }

    @Override
    public void fill(Shape shape, Paint paint) {
        checked(shape.bounds());
        fills.add(shape);
    }

    @Override
    public void blend(Shape shape, Spot from, Paint first, Spot to, Paint last) {
        fill(shape, first);
    }

    @Override
    public void stroke(Shape shape, Paint paint, double width) {
        checked(shape.bounds());
        checkSize(width, "a pen's width");
        strokes.add(shape);
    }

    @Override
    public void write(Text words, Box box, Lettering lettering) {
        checked(box);
        checkSize(lettering.size(), "a type size");
        texts.add(words);
    }

    @Override
    public void paragraph(Text words, Box box, Lettering lettering) {
        write(words, box, lettering);
    }

    @Override
    public double widthOf(Text words, Lettering lettering) {
        return words.get()
                        .codePoints()
                        .mapToDouble(point -> point < 0x80 ? 0.5 : 1)
                        .sum()
                * lettering.size();
    }

    @Override
    public double heightOf(Text words, double width, Lettering lettering) {
        double lines = words.get()
                .lines()
                .mapToDouble(line -> Math.max(1, Math.ceil(widthOf(Text.of(line), lettering) / Math.max(1, width))))
                .sum();
        return lines * LINE_HEIGHT * lettering.size();
    }

    @Override
    public boolean canWrite(String characters) {
        return writable.test(characters);
    }

    @Override
    public void sprite(Object key, Box box, Drawing drawing) {
        sprites.add(new Sprite(key, checked(box), drawing, transformed));
    }

    @Override
    public void bitmap(ImageData pixels, Box box) {
        bitmaps.add(checked(box));
    }

    @Override
    public void transformed(Spot about, double scaleAcross, double scaleDown, double degrees, Runnable drawing) {
        boolean before = transformed;
        transformed = true;
        drawing.run();
        transformed = before;
    }

    @Override
    public void faded(double opacity, Runnable drawing) {
        if (opacity > 0) {
            drawing.run();
        }
    }

    @Override
    public void clipped(Shape shape, Runnable drawing) {
        drawing.run();
    }

    private static Box checked(Box box) {
        if (!Double.isFinite(box.right() + box.bottom()) || box.size() < 0) {
            throw new AssertionError("cannot draw in " + box);
        }
        return box;
    }

    private static void checkSize(double size, String what) {
        if (!Double.isFinite(size) || size < 0) {
            throw new AssertionError(size + " is not " + what);
        }
    }

    /**
     * One call of {@link Surface#sprite}.
     *
     * @param key as it was given
     * @param box where it was put
     * @param drawing its picture
     * @param transformed whether it was drawn inside {@link Surface#transformed}, as a turning card is
     */
    public record Sprite(Object key, Box box, Drawing drawing, boolean transformed) {
        /** What its picture draws, from the origin as in the window. */
        public RecordingSurface contents() {
            return of(drawing, new Box(0, 0, box.width(), box.height()));
        }
    }
}
