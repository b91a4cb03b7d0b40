package org.asobiba.ui.theme;

import java.util.Optional;
import java.util.function.Consumer;
import org.asobiba.core.text.Text;
import org.asobiba.ui.access.Bindings;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Drawing;
import org.asobiba.ui.draw.Lettering;
import org.asobiba.ui.draw.Paint;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Spot;
import org.asobiba.ui.draw.Surface;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.LineAttributes;
import org.eclipse.swt.graphics.Path;
import org.eclipse.swt.graphics.Pattern;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.graphics.Transform;

/** A surface on an SWT graphics context, for the length of one paint. */
final class GcSurface implements Surface {
    private static final int OPAQUE = 255;
    private static final double THINNEST_SCALE = 0.001;

    private final GC gc;
    private final Theme theme;
    private final Sprites sprites;
    private final Typesetter typesetter;

    private double opacity = 1;
    private double shrinking = 1;
    private boolean moved;
    private Optional<Clip> clip = Optional.empty();

    GcSurface(GC gc, Theme theme, Sprites sprites) {
        this.gc = gc;
        this.theme = theme;
        this.sprites = sprites;
        typesetter = new Typesetter(gc, theme.fonts());

        gc.setAdvanced(true);
        gc.setAntialias(SWT.ON);
        gc.setFillRule(SWT.FILL_WINDING);
    }

    @Override
    public void fill(Box box, Paint paint) {
        gc.setBackground(use(paint));
        gc.fillRectangle(whole(box));
    }

    @Override
    public void fill(Shape shape, Paint paint) {
        gc.setBackground(use(paint));
        withPath(shape, gc::fillPath);
    }

    @Override
    public void blend(Shape shape, Spot from, Paint first, Spot to, Paint last) {
        Pattern pattern = new Pattern(
                gc.getDevice(),
                (float) from.x(),
                (float) from.y(),
                (float) to.x(),
                (float) to.y(),
                theme.colour(first),
                alphaOf(first),
                theme.colour(last),
                alphaOf(last));
        try {
            gc.setAlpha(OPAQUE);
            gc.setBackgroundPattern(pattern);
            withPath(shape, gc::fillPath);
        } finally {
            gc.setBackgroundPattern(null);
            pattern.dispose();
        }
    }

    @Override
    public void stroke(Shape shape, Paint paint, double width) {
        gc.setForeground(use(paint));
        gc.setLineAttributes(new LineAttributes((float) width, SWT.CAP_ROUND, SWT.JOIN_ROUND));
        withPath(shape, gc::drawPath);
    }

    @Override
    public void write(Text words, Box box, Lettering lettering) {
        gc.setForeground(use(lettering.paint()));
        typesetter.line(words.get(), box, lettering);
    }

    @Override
    public void paragraph(Text words, Box box, Lettering lettering) {
        gc.setForeground(use(lettering.paint()));
        typesetter.paragraph(words.get(), box, lettering);
    }

    @Override
    public double widthOf(Text words, Lettering lettering) {
        return typesetter.width(words.get(), lettering.size(), lettering.heavy());
    }

    @Override
    public double heightOf(Text words, double width, Lettering lettering) {
        return typesetter.height(words.get(), width, lettering);
    }

    @Override
    public boolean canWrite(String characters) {
        return theme.fonts().canWrite(characters);
    }

    @Override
    public void sprite(Object key, Box box, Drawing drawing) {
        Rectangle place = whole(box);
        if (place.isEmpty()) {
            return;
        }
        if (!sprites.caches()) {
            drawUncached(place, drawing);
        } else {
            sprites.get(key, place.width, place.height, drawing).draw(gc, place, opacity, shrinking);
        }
    }

    /** Draws as into an image of its own: from the origin, and cut off at its edges. */
    private void drawUncached(Rectangle place, Drawing drawing) {
        Runnable moving = () -> under(
                transform -> transform.translate(place.x, place.y),
                () -> drawing.draw(this, new Box(0, 0, place.width, place.height)));
        Clip edges = clipOf(Shape.rounded(new Box(place.x, place.y, place.width, place.height), 0));
        // SWT replaces a clip and cannot intersect two, so the tighter one is used.
        if (clip.isEmpty() || edges.liesWithin(clip.get())) {
            withClip(edges, moving);
        } else {
            moving.run();
        }
    }

    @Override
    public void bitmap(ImageData pixels, Box box) {
        Rectangle place = whole(box);
        Image image = new Image(gc.getDevice(), pixels);
        try {
            gc.setAlpha((int) Math.round(OPAQUE * opacity));
            gc.setInterpolation(SWT.HIGH);
            gc.drawImage(image, 0, 0, pixels.width, pixels.height, place.x, place.y, place.width, place.height);
            gc.setInterpolation(SWT.DEFAULT);
        } finally {
            image.dispose();
        }
    }

    @Override
    public void transformed(Spot about, double scaleAcross, double scaleDown, double degrees, Runnable drawing) {
        // Cairo gives up on a context for good once it meets a matrix that cannot be inverted.
        if (!(Math.abs(scaleAcross * scaleDown) >= THINNEST_SCALE)) {
            return;
        }
        Consumer<Transform> change = transform -> {
            transform.translate((float) about.x(), (float) about.y());
            transform.rotate((float) degrees);
            transform.scale((float) scaleAcross, (float) scaleDown);
            transform.translate((float) -about.x(), (float) -about.y());
        };
        double before = shrinking;
        shrinking *= Math.min(Math.abs(scaleAcross), Math.abs(scaleDown));
        try {
            under(change, drawing);
        } finally {
            shrinking = before;
        }
    }

    private void under(Consumer<Transform> change, Runnable drawing) {
        Transform before = new Transform(gc.getDevice());
        Transform during = new Transform(gc.getDevice());
        boolean wasMoved = moved;
        try {
            gc.getTransform(before);
            gc.getTransform(during);
            change.accept(during);
            gc.setTransform(during);
            moved = true;
            drawing.run();
        } finally {
            moved = wasMoved;
            gc.setTransform(wasMoved ? before : null);
            before.dispose();
            during.dispose();
        }
    }

    @Override
    public void faded(double share, Runnable drawing) {
        double before = opacity;
        opacity *= Math.max(0, Math.min(1, share));
        try {
            drawing.run();
        } finally {
            opacity = before;
        }
    }

    @Override
    public void clipped(Shape shape, Runnable drawing) {
        withClip(clipOf(shape), drawing);
    }

    private Clip clipOf(Shape shape) {
        Transform now = new Transform(gc.getDevice());
        try {
            gc.getTransform(now);
            float[] matrix = new float[6];
            now.getElements(matrix);
            Box box = shape.bounds();
            float[] ends = {(float) box.x(), (float) box.y(), (float) box.right(), (float) box.bottom()};
            now.transform(ends);
            Box reach = new Box(
                    Math.min(ends[0], ends[2]),
                    Math.min(ends[1], ends[3]),
                    Math.abs(ends[2] - ends[0]),
                    Math.abs(ends[3] - ends[1]));
            return new Clip(shape, matrix, reach);
        } finally {
            now.dispose();
        }
    }

    private void withClip(Clip inner, Runnable drawing) {
        if (Bindings.GTK) {
            withPath(inner.shape(), path -> Cairo.clipped(gc, path, drawing));
            return;
        }
        Optional<Clip> outer = clip;
        withPath(inner.shape(), gc::setClipping);
        clip = Optional.of(inner);
        try {
            drawing.run();
        } finally {
            clip = outer;
            gc.setClipping((Rectangle) null);
            outer.ifPresent(this::restore);
        }
    }

    private void restore(Clip outer) {
        float[] matrix = outer.matrix();
        under(
                transform -> transform.setElements(matrix[0], matrix[1], matrix[2], matrix[3], matrix[4], matrix[5]),
                () -> withPath(outer.shape(), gc::setClipping));
    }

    private Color use(Paint paint) {
        gc.setAlpha(alphaOf(paint));
        return theme.colour(paint);
    }

    private int alphaOf(Paint paint) {
        return (int)
                Math.round(OPAQUE * opacity * paint.resolve(theme.palette()).opacity());
    }

    private void withPath(Shape shape, Consumer<Path> action) {
        Path path = new Path(gc.getDevice());
        try {
            shape.addTo(path);
            action.accept(path);
        } finally {
            path.dispose();
        }
    }

    private static Rectangle whole(Box box) {
        return new Rectangle((int) Math.round(box.x()), (int) Math.round(box.y()), (int) Math.round(box.width()), (int)
                Math.round(box.height()));
    }

    /** A shape, the transform under which it was made the clip, and about where that put it. */
    private record Clip(Shape shape, float[] matrix, Box reach) {
        /** A clip of the same size is not within, so that round corners are kept. */
        boolean liesWithin(Clip outer) {
            Box room = outer.reach().inset(-0.5);
            return reach.x() >= room.x()
                    && reach.y() >= room.y()
                    && reach.right() <= room.right()
                    && reach.bottom() <= room.bottom()
                    && reach.width() + reach.height()
                            < outer.reach().width() + outer.reach().height() - 2;
        }
    }
}
