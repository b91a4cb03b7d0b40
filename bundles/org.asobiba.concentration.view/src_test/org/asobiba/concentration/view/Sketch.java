package org.asobiba.concentration.view;

import java.util.ArrayList;
import java.util.List;
import org.asobiba.core.text.Text;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Drawing;
import org.asobiba.ui.draw.Lettering;
import org.asobiba.ui.draw.Paint;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Spot;
import org.asobiba.ui.draw.Surface;
import org.eclipse.swt.graphics.ImageData;

/** A surface that only notes the sprites, shapes and words that it is given. */
final class Sketch implements Surface {
    private final List<Stamp> stamps = new ArrayList<>();
    private final List<String> written = new ArrayList<>();
    private final List<Shape> fills = new ArrayList<>();
    private final List<Shape> strokes = new ArrayList<>();
    private final boolean hasEveryFont;
    private boolean flat = true;

    /** A sprite, which is flat unless it was drawn stretched or turned. */
    record Stamp(String key, Spot centre, boolean flat) {}

    Sketch(boolean hasEveryFont) {
        this.hasEveryFont = hasEveryFont;
    }

    List<String> keys() {
        return stamps.stream().map(Stamp::key).toList();
    }

    List<Stamp> stampsOf(String key) {
        return stamps.stream().filter(stamp -> stamp.key().equals(key)).toList();
    }

    boolean showsFlat(String key) {
        return stampsOf(key).stream().anyMatch(Stamp::flat);
    }

    List<Shape> fills() {
        return fills;
    }

    List<Shape> strokes() {
        return strokes;
    }

    List<String> written() {
        return written;
    }

    @Override
    public void sprite(Object key, Box box, Drawing drawing) {
        stamps.add(new Stamp(key.toString(), box.centre(), flat));
    }

    @Override
    public void transformed(Spot about, double scaleAcross, double scaleDown, double degrees, Runnable drawing) {
        boolean before = flat;
        flat = false;
        drawing.run();
        flat = before;
    }

    @Override
    public void faded(double opacity, Runnable drawing) {
        drawing.run();
    }

    @Override
    public void clipped(Shape shape, Runnable drawing) {
        drawing.run();
    }

    @Override
    public void write(Text words, Box box, Lettering lettering) {
        written.add(words.get());
    }

    @Override
    public void paragraph(Text words, Box box, Lettering lettering) {
        write(words, box, lettering);
    }

    @Override
    public double widthOf(Text words, Lettering lettering) {
        return words.get().length() * lettering.size();
    }

    @Override
    public double heightOf(Text words, double width, Lettering lettering) {
        return lettering.size();
    }

    @Override
    public boolean canWrite(String characters) {
        return hasEveryFont || characters.matches("\\p{ASCII}*");
    }

    @Override
    public void fill(Box box, Paint paint) {}

    @Override
    public void fill(Shape shape, Paint paint) {
        fills.add(shape);
    }

    @Override
    public void blend(Shape shape, Spot from, Paint first, Spot to, Paint last) {}

    @Override
    public void stroke(Shape shape, Paint paint, double width) {
        strokes.add(shape);
    }

    @Override
    public void bitmap(ImageData pixels, Box box) {}
}
