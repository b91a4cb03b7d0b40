package org.asobiba.app.preferences;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.asobiba.app.Scroller;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.ui.art.Icon;
import org.asobiba.ui.draw.Tint;
import org.asobiba.ui.theme.Style;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;

/** A number between a minus and a plus button, with its range below. It can be typed, or stepped with the arrow keys. */
final class Stepper {
    private static final Messages MESSAGES = PreferencesDialog.MESSAGES;
    private static final int MAX_TYPED = 60;

    private final Supplier<NumberScale> scale;
    private final Consumer<String> chosen;
    private final Button minus;
    private final org.eclipse.swt.widgets.Text field;
    private final Button plus;
    private final Label range;
    private int value;
    private boolean showing;
    private boolean mistyped;

    /**
     * Makes one control in the parent.
     *
     * @param scale is asked each time, since the length of a tick is itself an option
     * @param refused is told why typed text cannot be used
     */
    Stepper(Composite parent, Text name, Supplier<NumberScale> scale, Consumer<String> chosen, Consumer<Text> refused) {
        this.scale = scale;
        this.chosen = chosen;
        Composite box = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(3).spacing(2, 0).applyTo(box);
        minus = button(box, MESSAGES.text("less", name), Icon.MINUS, -1);
        field = new org.eclipse.swt.widgets.Text(box, SWT.BORDER | SWT.CENTER);
        field.setTextLimit(MAX_TYPED);
        GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(true, false)
                .hint(1, SWT.DEFAULT)
                .applyTo(field);
        plus = button(box, MESSAGES.text("more", name), Icon.PLUS, 1);
        range = Widgets.note(box, Text.NONE);
        range.setAlignment(SWT.CENTER);
        GridDataFactory.fillDefaults()
                .span(3, 1)
                .hint(Scroller.NARROW, SWT.DEFAULT)
                .applyTo(range);
        box.setTabList(new Control[] {field});
        Widgets.name(field, () -> Text.join(", ", List.of(name, scale.get().range())));

        field.addListener(SWT.Modify, event -> {
            if (!showing) {
                readTyped(refused);
            }
        });
        field.addListener(SWT.FocusOut, event -> refresh());
        field.addListener(SWT.KeyDown, event -> {
            if (event.keyCode == SWT.ARROW_UP || event.keyCode == SWT.ARROW_DOWN) {
                event.doit = false;
                step(event.keyCode == SWT.ARROW_UP ? 1 : -1);
            }
        });
    }

    void show(String stored) {
        value = Integer.parseInt(stored);
        mistyped = false;
        showValue();
    }

    /** Words the value anew, unless that would overwrite what is being typed or has yet to be corrected. */
    void refresh() {
        if (!field.isFocusControl() && !mistyped) {
            showValue();
        }
    }

    private void readTyped(Consumer<Text> refused) {
        Optional<Integer> typed = scale.get().read(field.getText());
        mistyped = typed.isEmpty();
        if (mistyped) {
            refused.accept(MESSAGES.text(
                    "bad-number", BadInput.excerpt(field.getText()), scale.get().range()));
        } else {
            value = typed.get();
            chosen.accept(Integer.toString(value));
        }
    }

    private void showValue() {
        NumberScale now = scale.get();
        String words = now.words().apply(value).get();
        if (!words.equals(field.getText())) {
            showing = true;
            field.setText(words);
            showing = false;
        }
        Widgets.say(range, now.range());
        minus.redraw();
        plus.redraw();
    }

    private void step(int direction) {
        String next = Integer.toString(scale.get().step(value, direction));
        show(next);
        chosen.accept(next);
    }

    /** At the end of the range its sign fades. Disabling it would send the focus elsewhere in mid-click. */
    private Button button(Composite box, Text name, Icon icon, int direction) {
        Button button = Widgets.button(box, name, () -> step(direction));
        Style.of(button)
                .sign((surface, body) -> icon.in(
                                scale.get().step(value, direction) == value ? Tint.INK.faded(0.25) : Tint.INK)
                        .draw(surface, body.scaled(0.6)));
        GridDataFactory.swtDefaults()
                .hint(Widgets.ems(box, 2.1), Widgets.ems(box, 2.5))
                .applyTo(button);
        return button;
    }
}
