package org.asobiba.app.preferences;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.asobiba.core.option.Kind;
import org.asobiba.core.option.Option;
import org.asobiba.core.platform.Guard;
import org.asobiba.core.platform.Labels;
import org.asobiba.core.text.Text;
import org.asobiba.ui.OptionField;
import org.asobiba.ui.theme.WrappingCheckBox;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Listener;

/** The control for each kind of option but a number, which has a {@link Stepper}. */
final class Fields {
    /** SWT numbers its event types from 1, and has fewer than this. */
    private static final int EVENT_TYPES = 64;

    private Fields() {}

    static OptionField of(Option<?> option, Labels labels) {
        if (option.kind() instanceof Kind.Choice<?> choice) {
            return choice(choice.names(), name -> labels.value(option, name));
        }
        return option.kind() instanceof Kind.Toggle ? toggle(labels.option(option)) : Fields::line;
    }

    static OptionField choice(List<String> values, Function<String, Text> label) {
        return (parent, chosen) -> {
            Combo combo = new Combo(parent, SWT.READ_ONLY);
            values.forEach(value -> combo.add(label.apply(value).get()));
            combo.addListener(SWT.Selection, event -> chosen.accept(values.get(combo.getSelectionIndex())));
            // Scrolling the page must not change whatever passes under the pointer.
            combo.addListener(SWT.MouseVerticalWheel, event -> event.doit = false);
            return value -> combo.select(values.indexOf(value));
        };
    }

    /** Makes a plug-in's own field with all of its listeners guarded. If that fails, nothing of it is left. */
    static Optional<Consumer<String>> own(
            OptionField field, Composite parent, Consumer<String> chosen, Consumer<Throwable> failed) {
        int before = parent.getChildren().length;
        Optional<Consumer<String>> display = new Guard(failed)
                .get(
                        () -> {
                            Consumer<String> made = field.create(parent, chosen);
                            if (parent.getChildren().length != before + 1) {
                                throw new IllegalStateException("an OptionField must make exactly one control");
                            }
                            return Optional.of(made);
                        },
                        Optional.empty());
        Stream.of(parent.getChildren())
                .skip(before)
                .forEach(display.isPresent() ? control -> guardListeners(control, failed) : Control::dispose);
        return display.map(shown -> value -> new Guard(failed).run(() -> shown.accept(value)));
    }

    private static void guardListeners(Control control, Consumer<Throwable> failed) {
        for (int type = 1; type < EVENT_TYPES; type++) {
            for (Listener listener : control.getListeners(type)) {
                control.removeListener(type, listener);
                control.addListener(type, event -> new Guard(failed).run(() -> listener.handleEvent(event)));
            }
        }
        if (control instanceof Composite parent) {
            Stream.of(parent.getChildren()).forEach(child -> guardListeners(child, failed));
        }
    }

    private static OptionField toggle(Text name) {
        return (parent, chosen) -> {
            Button box = WrappingCheckBox.in(parent);
            Widgets.say(box, name);
            box.addListener(SWT.Selection, event -> chosen.accept(Boolean.toString(box.getSelection())));
            return value -> box.setSelection(Boolean.parseBoolean(value));
        };
    }

    private static Consumer<String> line(Composite parent, Consumer<String> chosen) {
        org.eclipse.swt.widgets.Text field = new org.eclipse.swt.widgets.Text(parent, SWT.BORDER);
        field.addListener(SWT.Modify, event -> chosen.accept(field.getText()));
        return field::setText;
    }
}
