package org.asobiba.ui.theme;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.asobiba.core.text.Text;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Colour;
import org.asobiba.ui.draw.Drawing;
import org.asobiba.ui.draw.Lettering;
import org.asobiba.ui.draw.Paint;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Spot;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;
import org.eclipse.swt.graphics.ImageData;

/** A surface that draws nothing yet. It keeps each call to be played later, and a {@link DrawCall} by which to compare frames. */
final class Recording implements Surface {
    /** Smoothed edges and rounding reach a little past a shape. */
    private static final double FRINGE = 2;

    private static final UnaryOperator<Spot> UNMOVED = spot -> spot;

    private final Surface ruler;
    private final Function<Tint, Colour> palette;
    private final List<DrawCall> calls = new ArrayList<>();
    private List<Step> steps = new ArrayList<>();
    private Object setting = "";
    private UnaryOperator<Spot> placing = UNMOVED;

    /** Text is measured on a real surface, the ruler. */
    Recording(Surface ruler, Function<Tint, Colour> palette) {
        this.ruler = ruler;
        this.palette = palette;
    }

    List<DrawCall> calls() {
        return calls;
    }

    /** Draws what was recorded, skipping each call whose bounds the test rejects, as outside the area to repaint. */
    void play(Surface surface, Predicate<Box> wanted) {
        steps.forEach(step -> step.play(surface, wanted));
    }

    @Override
    public void fill(Box box, Paint paint) {
        add(box, surface -> surface.fill(box, paint), paint.resolve(palette));
    }

    @Override
    public void fill(Shape shape, Paint paint) {
        add(shape.bounds(), surface -> surface.fill(shape, paint), shape, paint.resolve(palette));
    }

    @Override
    public void blend(Shape shape, Spot from, Paint first, Spot to, Paint last) {
        Consumer<Surface> call = surface -> surface.blend(shape, from, first, to, last);
        add(shape.bounds(), call, shape, from, first.resolve(palette), to, last.resolve(palette));
    }

    @Override
    public void stroke(Shape shape, Paint paint, double width) {
        List<Box> parts = OutlineParts.of(shape).stream()
                .map(part -> part.inset(-width / 2))
                .toList();
        add(parts, surface -> surface.stroke(shape, paint, width), shape, paint.resolve(palette), width);
    }

    @Override
    public void write(Text words, Box box, Lettering lettering) {
        String now = words.get();
        Box bounds = Box.around(box.centre(), box.width() + 2 * lettering.size(), 2 * lettering.size());
        add(bounds, surface -> surface.write(Text.of(now), box, lettering), now, lookOf(lettering));
    }

    @Override
    public void paragraph(Text words, Box box, Lettering lettering) {
        String now = words.get();
        Box bounds = new Box(box.x(), box.y(), box.width(), heightOf(words, box.width(), lettering));
        add(
                bounds.inset(-lettering.size()),
                surface -> surface.paragraph(Text.of(now), box, lettering),
                "wrapped",
                now,
                lookOf(lettering));
    }

    @Override
    public double widthOf(Text words, Lettering lettering) {
        return ruler.widthOf(words, lettering);
    }

    @Override
    public double heightOf(Text words, double width, Lettering lettering) {
        return ruler.heightOf(words, width, lettering);
    }

    @Override
    public boolean canWrite(String characters) {
        return ruler.canWrite(characters);
    }

    @Override
    public void sprite(Object key, Box box, Drawing drawing) {
        Spot origin = placing.apply(new Spot(0, 0));
        double across = origin.distanceTo(placing.apply(new Spot(1, 0)));
        double down = origin.distanceTo(placing.apply(new Spot(0, 1)));
        add(box, surface -> Miniature.draw(surface, key, box, drawing, across, down), "sprite", key);
    }

    @Override
    public void bitmap(ImageData pixels, Box box) {
        add(box, surface -> surface.bitmap(pixels, box), pixels);
    }

    @Override
    public void transformed(Spot about, double scaleAcross, double scaleDown, double degrees, Runnable drawing) {
        double cos = Math.cos(Math.toRadians(degrees));
        double sin = Math.sin(Math.toRadians(degrees));
        UnaryOperator<Spot> outer = placing;
        placing = spot -> {
            double x = (spot.x() - about.x()) * scaleAcross;
            double y = (spot.y() - about.y()) * scaleDown;
            return outer.apply(new Spot(about.x() + x * cos - y * sin, about.y() + x * sin + y * cos));
        };
        try {
            group(
                    List.of(about, scaleAcross, scaleDown, degrees),
                    drawing,
                    (surface, inside) -> surface.transformed(about, scaleAcross, scaleDown, degrees, inside));
        } finally {
            placing = outer;
        }
    }

    @Override
    public void faded(double opacity, Runnable drawing) {
        group(Math.max(0, Math.min(1, opacity)), drawing, (surface, inside) -> surface.faded(opacity, inside));
    }

    @Override
    public void clipped(Shape shape, Runnable drawing) {
        group(shape, drawing, (surface, inside) -> surface.clipped(shape, inside));
    }

    private void group(Object change, Runnable drawing, BiConsumer<Surface, Runnable> call) {
        List<Step> outerSteps = steps;
        Object outerSetting = setting;
        List<Step> inside = new ArrayList<>();
        steps = inside;
        setting = List.of(outerSetting, change);
        try {
            drawing.run();
        } finally {
            steps = outerSteps;
            setting = outerSetting;
        }
        steps.add((surface, wanted) -> call.accept(surface, () -> inside.forEach(step -> step.play(surface, wanted))));
    }

    private void add(Box box, Consumer<Surface> call, Object... look) {
        add(List.of(box), call, look);
    }

    /** Adds a call that draws only inside some boxes. */
    private void add(List<Box> parts, Consumer<Surface> call, Object... look) {
        List<Box> reached = new ArrayList<>();
        for (Box part : parts) {
            Box bounds = placed(part.inset(-1)).inset(-FRINGE);
            reached.add(bounds);
            calls.add(new DrawCall(List.of(setting, part, List.of(look)), bounds));
        }
        steps.add((surface, wanted) -> {
            for (Box bounds : reached) {
                if (wanted.test(bounds)) {
                    call.accept(surface);
                    return;
                }
            }
        });
    }

    private Box placed(Box box) {
        if (placing == UNMOVED) {
            return box;
        }
        return Shape.through(List.of(
                        new Spot(box.x(), box.y()),
                        new Spot(box.right(), box.y()),
                        new Spot(box.x(), box.bottom()),
                        new Spot(box.right(), box.bottom())))
                .mapped(placing)
                .bounds();
    }

    private Lettering lookOf(Lettering lettering) {
        return new Lettering(
                lettering.size(), lettering.paint().resolve(palette), lettering.heavy(), lettering.align());
    }

    @FunctionalInterface
    private interface Step {
        void play(Surface surface, Predicate<Box> wanted);
    }
}
