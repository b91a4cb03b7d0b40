package org.asobiba.app.preferences;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.asobiba.core.option.Kind;
import org.asobiba.core.option.Option;
import org.asobiba.core.platform.Labels;
import org.asobiba.core.text.Text;
import org.asobiba.ui.OptionField;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;

/** The control for each kind of option. */
final class Fields {
    private Fields() {}

    static OptionField of(Option<?> option, Labels labels) {
        if (option.kind() instanceof Kind.Choice<?> choice) {
            return choice(choice.names(), name -> labels.value(option, name));
        }
        return option.kind() instanceof Kind.Toggle ? Fields::toggle : Fields::typed;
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

    private static Consumer<String> toggle(Composite parent, Consumer<String> chosen) {
        Button box = new Button(parent, SWT.CHECK);
        box.addListener(SWT.Selection, event -> chosen.accept(Boolean.toString(box.getSelection())));
        return value -> box.setSelection(Boolean.parseBoolean(value));
    }

    /** Numbers are typed too. A spinner would change a wrong one silently, where this lets the page explain. */
    private static Consumer<String> typed(Composite parent, Consumer<String> chosen) {
        org.eclipse.swt.widgets.Text field = new org.eclipse.swt.widgets.Text(parent, SWT.BORDER);
        field.addListener(SWT.Modify, event -> chosen.accept(field.getText()));
        return field::setText;
    }
}
