package org.asobiba.concentration.view.deck;

import java.util.List;
import java.util.stream.Stream;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Paint;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Surface;

/** A picture in one ink, built up in layers as a stencil is: areas and lines are added, or cut back to the ground. */
record Emblem(List<Layer> layers) {
    static final Emblem BLANK = new Emblem(List.of());

    /** An area if its width is 0, and otherwise a line. */
    private record Layer(Shape shape, double width, boolean inked) {}

    static Emblem of(Shape area) {
        return BLANK.plus(area);
    }

    Emblem plus(Shape area) {
        return with(new Layer(area, 0, true));
    }

    Emblem cut(Shape area) {
        return with(new Layer(area, 0, false));
    }

    Emblem drawn(Shape line, double width) {
        return with(new Layer(line, width, true));
    }

    Emblem grooved(Shape line, double width) {
        return with(new Layer(line, width, false));
    }

    /** Adds an area in front, parted by a gap from what lies behind. */
    Emblem overlaid(Shape area) {
        return grooved(area, 5).plus(area);
    }

    private Emblem with(Layer layer) {
        return new Emblem(Stream.concat(layers.stream(), Stream.of(layer)).toList());
    }

    void draw(Surface surface, Box square, Paint ink, Paint ground) {
        for (Layer layer : layers) {
            Paint paint = layer.inked() ? ink : ground;
            if (layer.width() == 0) {
                surface.fill(layer.shape().fitted(square), paint);
            } else {
                surface.stroke(layer.shape().fitted(square), paint, layer.width() * square.width() / 100);
            }
        }
    }
}
