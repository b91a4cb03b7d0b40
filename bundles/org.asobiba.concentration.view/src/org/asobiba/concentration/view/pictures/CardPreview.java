package org.asobiba.concentration.view.pictures;

import java.util.ArrayList;
import java.util.List;
import org.asobiba.concentration.view.deck.Face;
import org.asobiba.core.text.Text;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Lettering;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/** Pictures as the cards that they will be, in rows that scroll. */
final class CardPreview {
    private static final double CELL_EMS = 5.6;
    private static final double CARD_ASPECT = 0.74;

    private final ScrolledComposite scroller;
    private final Canvas canvas;
    private final List<Face> faces = new ArrayList<>();
    private Text emptyWords = Text.NONE;

    CardPreview(Composite parent) {
        scroller = new ScrolledComposite(parent, SWT.V_SCROLL);
        canvas = Widgets.picture(scroller, this::paint);
        Widgets.name(canvas, () -> faces.isEmpty() ? emptyWords : DialogMessages.say("preview", faces.size()));
        scroller.setContent(canvas);
        scroller.setExpandHorizontal(true);
        scroller.setExpandVertical(true);
        scroller.addListener(SWT.Resize, event -> update());
    }

    Control control() {
        return scroller;
    }

    /** Takes the pictures away, and shows some words until others come. */
    void clear(Text words) {
        faces.clear();
        emptyWords = words;
        update();
    }

    void add(List<Face> more) {
        faces.addAll(more);
        update();
    }

    /** The rows are counted for the width that a scroll bar leaves, so that its coming moves no card to another row. */
    private int columns() {
        return Math.max(1, (scroller.getSize().x - Widgets.ems(scroller, 2)) / cellWidth());
    }

    private int cellWidth() {
        return Widgets.ems(scroller, CELL_EMS);
    }

    private int cellHeight() {
        return (int) (cellWidth() / CARD_ASPECT * 0.97);
    }

    private void update() {
        int rows = (faces.size() + columns() - 1) / columns();
        scroller.setMinHeight(rows * cellHeight() + Widgets.ems(scroller, 1));
        scroller.getVerticalBar().setIncrement(cellHeight() / 3);
        canvas.redraw();
    }

    private void paint(Surface surface, Box area) {
        double em = Widgets.ems(scroller, 1);
        surface.fill(Shape.rounded(area, em / 2), Tint.SUNKEN);
        if (faces.isEmpty()) {
            Lettering lettering = Lettering.of(em, Tint.MUTED);
            double width = area.width() - 4 * em;
            double height = surface.heightOf(emptyWords, width, lettering);
            surface.paragraph(emptyWords, Box.around(area.centre(), width, height), lettering);
        }
        int columns = columns();
        double left = (area.width() - columns * cellWidth()) / 2;
        for (int at = 0; at < faces.size(); at++) {
            Face face = faces.get(at);
            Box cell = new Box(
                    left + at % columns * cellWidth(), em / 2 + at / columns * cellHeight(), cellWidth(), cellHeight());
            surface.sprite(face.key(), cell, (sprite, box) -> {
                Box card = box.inset(em / 4);
                sprite.card(card, card.width() * 0.09, Tint.WHITE);
                face.picture().draw(sprite, card);
            });
        }
    }
}
