package org.asobiba.concentration.view.editor;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.asobiba.concentration.model.deck.CardFace;
import org.asobiba.concentration.model.deck.FaceText;
import org.asobiba.concentration.model.deck.Pair;
import org.asobiba.concentration.view.deck.FacePainter;
import org.asobiba.core.text.Text;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Lettering;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Tint;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;

/** The selected pair: its two cards as they will look, with their words, readings, pictures and sounds, and its note. */
final class PairForm {
    private final Composite form;
    private final DeckEdits edits;
    private final Owner owner;
    private final Map<PairField, org.eclipse.swt.widgets.Text> fields = new EnumMap<>(PairField.class);
    private final List<Canvas> cards = new ArrayList<>();
    private boolean loading;

    PairForm(Composite parent, DeckEdits edits, Thumbnails thumbnails, FaceMedia media, Owner owner) {
        this.edits = edits;
        this.owner = owner;
        form = new Composite(parent, SWT.NONE);
        int space = Widgets.ems(parent, 0.4);
        GridLayoutFactory.fillDefaults()
                .numColumns(2)
                .equalWidth(true)
                .spacing(space, space)
                .applyTo(form);
        for (PairSide side : PairSide.values()) {
            addCard(side, thumbnails);
        }
        Stream.of(PairField.FIRST_TEXT, PairField.SECOND_TEXT, PairField.FIRST_READING, PairField.SECOND_READING)
                .forEach(this::addField);
        for (PairSide side : PairSide.values()) {
            Composite buttons = FormRows.stretched(FormRows.row(form, 2));
            addMenu(buttons, side, "picture", () -> media.pictureMenu(side));
            addMenu(buttons, side, "sound", () -> media.soundMenu(side));
        }
        ((GridData) addField(PairField.NOTE).getLayoutData()).horizontalSpan = 2;
    }

    Control control() {
        return form;
    }

    /** The field that has the cursor, if one has. */
    Optional<PairField> focused() {
        return fields.keySet().stream()
                .filter(field -> widget(field).isFocusControl())
                .findFirst();
    }

    /** Puts the cursor on the first card that is empty, or else on the first that has words. */
    void focus() {
        Pair pair = edits.pairAt(edits.row());
        boolean second = !pair.first().isBlank()
                && (pair.second().isBlank() || pair.first().text().isEmpty());
        focus(second ? PairField.SECOND_TEXT : PairField.FIRST_TEXT);
    }

    /** A field that already has the pair's words is left alone: it may end in a space, or be composing. */
    void update() {
        Pair pair = edits.pairAt(edits.row());
        loading = true;
        fields.forEach((field, widget) -> {
            if (!FaceText.tidy(widget.getText()).equals(field.of(pair))) {
                widget.setText(field.of(pair));
                widget.setSelection(widget.getCharCount());
            }
        });
        loading = false;
        cards.forEach(Canvas::redraw);
    }

    private void focus(PairField field) {
        widget(field).setFocus();
        widget(field).selectAll();
    }

    private org.eclipse.swt.widgets.Text widget(PairField field) {
        return Objects.requireNonNull(fields.get(field));
    }

    private void addCard(PairSide side, Thumbnails thumbnails) {
        Canvas canvas = Widgets.picture(form, (surface, area) -> {
            CardFace face = side.of(edits.pairAt(edits.row()));
            double em = Widgets.ems(form, 1);
            surface.fill(Shape.rounded(area, em / 2), Tint.SUNKEN);
            Box card = area.inset(em / 4).fit(CardPreview.CARD_ASPECT);
            CardPreview.card(surface, card, thumbnails.face(face));
            if (face.sound().isPresent()) {
                Box badge = new Box(area.right() - 1.9 * em, area.y() + 0.3 * em, 1.6 * em, 1.6 * em);
                surface.fill(Shape.oval(badge), Tint.INDIGO);
                surface.write(Text.of("♪"), badge, Lettering.of(em, Tint.PANEL));
            }
        });
        Widgets.name(
                canvas,
                () -> EditorMessages.say(
                        "side.part",
                        side.label(),
                        FacePainter.of(side.of(edits.pairAt(edits.row()))).name()));
        thumbnails.showIn(FormRows.filling(canvas, 4, 4));
        FilePrompts.acceptDrops(canvas, files -> owner.dropped(side, files));
        canvas.addListener(SWT.MouseDown, event -> focus(PairField.textOf(side)));
        cards.add(canvas);
    }

    private static void addMenu(Composite row, PairSide side, String key, Supplier<List<Widgets.Choice>> items) {
        Button button = FormRows.shared(Widgets.menuButton(row, EditorMessages.say(key), items));
        Widgets.name(button, () -> EditorMessages.say("side.part", side.label(), EditorMessages.say(key)));
    }

    private Control addField(PairField field) {
        org.eclipse.swt.widgets.Text widget =
                FormRows.stretched(new org.eclipse.swt.widgets.Text(form, SWT.SINGLE | SWT.BORDER));
        widget.setMessage(field.hint().get());
        Widgets.name(widget, () -> EditorMessages.say("field.name", edits.row() + 1, field.label()));
        widget.addListener(SWT.Verify, event -> {
            if (!loading) {
                verify(field, event);
            }
        });
        widget.addListener(SWT.Modify, event -> {
            if (!loading) {
                owner.change(() -> edits.type(field, widget.getText()));
            }
        });
        // The field sends this only for an Enter that no input method has taken.
        widget.addListener(SWT.DefaultSelection, event -> enter(field));
        fields.put(field, widget);
        return widget;
    }

    private void verify(PairField field, Event event) {
        if (Pasted.isCells(event.text)) {
            event.doit = false;
            owner.paste(event.text);
            return;
        }
        event.text = event.text.replaceAll("[\\t\\r\\n]", "");
        String old = widget(field).getText();
        String changed = old.substring(0, Math.min(event.start, old.length()))
                + event.text
                + old.substring(Math.min(event.end, old.length()));
        field.problem(changed).ifPresent(reason -> {
            event.doit = false;
            owner.complain(reason);
        });
    }

    private void enter(PairField field) {
        if (field == PairField.FIRST_TEXT) {
            focus(PairField.SECOND_TEXT);
        } else if (field == PairField.FIRST_READING) {
            focus(PairField.SECOND_READING);
        } else {
            owner.change(() -> edits.select(List.of(edits.row() + 1)));
            focus();
        }
    }

    /** What the form asks of its dialog. */
    interface Owner {
        /** Makes a change to the deck or its selection, and shows the result or the refusal. */
        void change(Runnable change);

        void complain(Text reason);

        void paste(String cells);

        void dropped(PairSide side, List<Path> files);
    }
}
