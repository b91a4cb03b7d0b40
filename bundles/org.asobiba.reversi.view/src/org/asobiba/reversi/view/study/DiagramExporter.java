package org.asobiba.reversi.view.study;

import java.util.List;
import java.util.function.Supplier;
import org.asobiba.core.platform.AtomicFiles;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.study.BoardFigure;
import org.asobiba.reversi.view.records.RecordSite;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Colour;
import org.asobiba.ui.draw.Lettering;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Spot;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.widgets.Widgets;
import org.asobiba.ui.widgets.Widgets.Choice;
import org.eclipse.swt.SWT;
import org.eclipse.swt.dnd.ImageTransfer;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.ImageLoader;

/** Saves the diagram of the position as PNG or SVG, or copies it as a picture. */
record DiagramExporter(RecordSite site, Supplier<BoardFigure> figure) {
    private static final Messages MESSAGES = Messages.beside(DiagramExporter.class);

    /** Pixels to a unit of the figure, which prints 9 cm wide at 300 dots to the inch. */
    private static final int SCALE = 2;

    List<Choice> choices() {
        return List.of(
                new Choice(MESSAGES.text("diagram.save", "PNG"), false, this::savePng),
                new Choice(MESSAGES.text("diagram.save", "SVG"), false, this::saveSvg),
                new Choice(MESSAGES.text("diagram.copy"), false, this::copy));
    }

    /** Draws a figure as large as fits in a box. */
    static void paint(Surface surface, Box box, BoardFigure figure) {
        Box area = box.fit((double) figure.width() / figure.height());
        double scale = area.width() / figure.width();
        for (BoardFigure.Part part : figure.parts()) {
            if (part instanceof BoardFigure.Block block) {
                surface.fill(
                        new Box(
                                area.x() + block.x() * scale,
                                area.y() + block.y() * scale,
                                block.width() * scale,
                                block.height() * scale),
                        new Colour(block.rgb(), 1));
            } else if (part instanceof BoardFigure.Circle circle) {
                surface.fill(
                        Shape.circle(
                                new Spot(area.x() + circle.x() * scale, area.y() + circle.y() * scale),
                                circle.radius() * scale),
                        new Colour(circle.rgb(), 1));
            } else if (part instanceof BoardFigure.Inscription words) {
                surface.write(
                        Text.of(words.words()),
                        Box.around(
                                new Spot(area.x() + words.x() * scale, area.y() + words.y() * scale),
                                area.width(),
                                words.size() * scale * 2),
                        Lettering.of(words.size() * scale, new Colour(words.rgb(), 1))
                                .bold());
            }
        }
    }

    private void savePng() {
        ImageData pixels = pixels();
        site.save(MESSAGES.text("diagram.title"), "png", out -> {
            ImageLoader loader = new ImageLoader();
            loader.data = new ImageData[] {pixels};
            loader.save(out, SWT.IMAGE_PNG);
        });
    }

    private void saveSvg() {
        site.save(
                MESSAGES.text("diagram.title"),
                "svg",
                AtomicFiles.Content.of(figure.get().svg()));
    }

    private void copy() {
        site.copy(pixels(), ImageTransfer.getInstance(), MESSAGES.text("copied.diagram"));
    }

    private ImageData pixels() {
        BoardFigure shown = figure.get();
        return Widgets.render(
                site.shell().getDisplay(),
                SCALE * shown.width(),
                SCALE * shown.height(),
                (surface, box) -> paint(surface, box, shown));
    }
}
