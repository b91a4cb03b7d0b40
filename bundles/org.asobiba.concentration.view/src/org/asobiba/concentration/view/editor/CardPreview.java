package org.asobiba.concentration.view.editor;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.asobiba.concentration.model.deck.Pair;
import org.asobiba.concentration.view.deck.Face;
import org.asobiba.core.text.Text;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Lettering;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.ScrollBar;

/** A deck as the cards that it will be, in rows that scroll. Only the rows in view are painted. */
final class CardPreview {
    static final double CARD_ASPECT = 0.74;
    private static final double CARD_EMS = 4.9;
    private static final int SPOKEN = 12;

    private final Canvas canvas;
    private final ScrollBar bar;
    private final Thumbnails thumbnails;

    /** The cards that stand together: the two of a pair, or one that stands for all of its kind. */
    private List<Supplier<List<Face>>> groups = List.of();

    private int groupSize = 1;
    private Text emptyWords = Text.NONE;

    CardPreview(Composite parent, Thumbnails thumbnails) {
        this.thumbnails = thumbnails;
        Composite frame = new Composite(parent, SWT.V_SCROLL);
        frame.setLayout(new FillLayout());
        bar = frame.getVerticalBar();
        canvas = Widgets.focusablePicture(frame, this::paint);
        thumbnails.showIn(canvas);
        Widgets.name(canvas, this::spoken);
        bar.addListener(SWT.Selection, event -> canvas.redraw());
        canvas.addListener(SWT.Resize, event -> update());
        canvas.addListener(SWT.FocusIn, event -> canvas.redraw());
        canvas.addListener(SWT.FocusOut, event -> canvas.redraw());
        canvas.addListener(SWT.KeyDown, event -> scrollBy(distanceFor(event.keyCode)));
        canvas.addListener(SWT.MouseVerticalWheel, event -> {
            event.doit = false;
            scrollBy(-event.count * rowHeight() / 5);
        });
        canvas.addListener(
                SWT.Traverse,
                event -> event.doit = (event.detail
                                & (SWT.TRAVERSE_TAB_NEXT
                                        | SWT.TRAVERSE_TAB_PREVIOUS
                                        | SWT.TRAVERSE_ESCAPE
                                        | SWT.TRAVERSE_RETURN))
                        != 0);
    }

    /** Draws a card with its shadow inside a box. */
    static void card(Surface surface, Box box, Face face) {
        surface.sprite(face.key(), box, (sprite, padded) -> {
            Box card = padded.inset(3);
            sprite.card(card, card.width() * 0.1, Tint.WHITE);
            face.picture().draw(sprite, card);
        });
    }

    Control control() {
        return canvas.getParent();
    }

    /** Takes the cards away, and shows some words until others come. */
    void showWords(Text words) {
        emptyWords = words;
        showFaces(List.of());
    }

    void showFaces(List<Face> faces) {
        show(1, faces.stream().<Supplier<List<Face>>>map(face -> () -> List.of(face)));
    }

    void showPairs(List<Pair> pairs) {
        int size = pairs.stream().allMatch(pair -> pair.first().equals(pair.second())) ? 1 : 2;
        show(
                size,
                pairs.stream()
                        .<Supplier<List<Face>>>map(pair -> () ->
                                pair.faces().limit(size).map(thumbnails::face).toList()));
    }

    private void show(int size, Stream<Supplier<List<Face>>> shown) {
        groupSize = size;
        groups = shown.toList();
        bar.setSelection(0);
        update();
    }

    private Text spoken() {
        List<Text> inView = groups.stream()
                .skip((long) bar.getSelection() / rowHeight() * columns())
                .limit(SPOKEN)
                .map(group ->
                        Text.join(" – ", group.get().stream().map(Face::name).toList()))
                .toList();
        return groups.isEmpty() ? emptyWords : EditorMessages.say("preview", groups.size(), Text.join("; ", inView));
    }

    private int distanceFor(int key) {
        return switch (key) {
            case SWT.ARROW_UP -> -rowHeight();
            case SWT.ARROW_DOWN -> rowHeight();
            case SWT.PAGE_UP -> -bar.getPageIncrement();
            case SWT.PAGE_DOWN -> bar.getPageIncrement();
            case SWT.HOME -> -bar.getMaximum();
            case SWT.END -> bar.getMaximum();
            default -> 0;
        };
    }

    private void scrollBy(int distance) {
        bar.setSelection(Math.max(0, bar.getSelection() + distance));
        canvas.redraw();
    }

    private int gap() {
        return Widgets.ems(canvas, groupSize == 1 ? 0.3 : 0.9);
    }

    private int cardWidth() {
        return Widgets.ems(canvas, CARD_EMS);
    }

    private int groupWidth() {
        return groupSize * cardWidth() + gap();
    }

    private int rowHeight() {
        return (int) (cardWidth() / CARD_ASPECT) + gap() / 2;
    }

    private int columns() {
        return Math.max(1, canvas.getSize().x / groupWidth());
    }

    private void update() {
        int rows = (groups.size() + columns() - 1) / columns();
        int page = Math.max(1, canvas.getSize().y);
        int height = Math.max(page, rows * rowHeight() + Widgets.ems(canvas, 1));
        bar.setValues(Math.min(bar.getSelection(), height - page), 0, height, page, rowHeight() / 3, page);
        canvas.redraw();
    }

    private void paint(Surface surface, Box area) {
        double em = Widgets.ems(canvas, 1);
        surface.fill(Shape.rounded(area, em / 2), Tint.SUNKEN);
        if (groups.isEmpty()) {
            Lettering lettering = Lettering.of(em, Tint.MUTED);
            double width = area.width() - 4 * em;
            double height = surface.heightOf(emptyWords, width, lettering);
            surface.paragraph(emptyWords, Box.around(area.centre(), width, height), lettering);
        }
        int columns = columns();
        double left = (area.width() - columns * groupWidth() + gap()) / 2;
        double top = em / 2 - bar.getSelection();
        int first = Math.max(0, (int) (-top / rowHeight())) * columns;
        for (int at = first; at < groups.size() && top + at / columns * rowHeight() < area.height(); at++) {
            Box box = new Box(left + at % columns * groupWidth(), top + at / columns * rowHeight(), cardWidth(), (int)
                    (cardWidth() / CARD_ASPECT));
            for (Face face : groups.get(at).get()) {
                card(surface, box, face);
                box = box.moved(cardWidth(), 0);
            }
        }
        if (canvas.isFocusControl()) {
            surface.stroke(Shape.rounded(area.inset(1), em / 2), Tint.INDIGO, 2);
        }
    }
}
