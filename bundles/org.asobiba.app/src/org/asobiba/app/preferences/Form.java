package org.asobiba.app.preferences;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.asobiba.app.Scroller;
import org.asobiba.core.option.BadOption;
import org.asobiba.core.option.Kind;
import org.asobiba.core.option.Option;
import org.asobiba.core.option.Options;
import org.asobiba.core.option.Section;
import org.asobiba.core.platform.Labels;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.ui.OptionField;
import org.asobiba.ui.draw.Tint;
import org.asobiba.ui.theme.Style;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;

/** Rows of fields for options. What is wrong with a value is explained right under its field. */
final class Form {
    private static final Messages MESSAGES = PreferencesDialog.MESSAGES;

    private final Scroller scroller;
    private final Composite page;
    private final Labels labels;
    private final Consumer<Options> check;
    private final Consumer<Options> changed;
    private final List<Row> rows = new ArrayList<>();
    private final Map<String, Text> unreadable = new HashMap<>();
    private Map<String, Text> problems = Map.of();
    private Options values;
    private boolean showing;

    /** The check throws a {@link BadOption} for values that do not go together. */
    Form(Scroller scroller, Labels labels, Options values, Consumer<Options> check, Consumer<Options> changed) {
        this.scroller = scroller;
        this.labels = labels;
        this.values = values;
        this.check = check;
        this.changed = changed;
        page = scroller.content();
        GridLayout layout = (GridLayout) page.getLayout();
        layout.numColumns = 2;
        layout.makeColumnsEqualWidth = true;
    }

    Options values() {
        return values;
    }

    boolean isValid() {
        return problems.isEmpty();
    }

    void addTitle(Text title, Supplier<Options> defaults) {
        Label label = Widgets.heading(page, title);
        Style.of(label).type(1.45, true, Tint.INK);
        cell().applyTo(label);
        GridDataFactory.swtDefaults()
                .align(SWT.END, SWT.CENTER)
                .hint(Widgets.ems(page, 11.5), Widgets.ems(page, 2.7))
                .applyTo(Widgets.button(page, MESSAGES.text("defaults"), () -> show(defaults.get())));
    }

    /** Adds a field that is not an option, and gives what shows a value in it. */
    Consumer<String> addRow(Text name, OptionField field, Consumer<String> chosen, Text hint) {
        Consumer<String> display = addField(name, field, chosen);
        line().applyTo(Widgets.note(page, hint));
        return display;
    }

    void addSection(Section section, Function<String, Optional<OptionField>> ownFields) {
        Label heading = Widgets.heading(page, labels.section(section));
        Style.of(heading).type(1.1, true, Tint.INDIGO);
        line().indent(0, Widgets.ems(page, 0.7)).applyTo(heading);
        for (Option<?> option : section.options()) {
            addOption(option, ownFields.apply(option.key()).orElseGet(() -> Fields.of(option, labels)));
        }
    }

    /** Puts values into every field. */
    void show(Options newValues) {
        values = newValues;
        unreadable.clear();
        showing = true;
        try {
            rows.forEach(row -> row.display().accept(newValues.text(row.option())));
        } finally {
            showing = false;
        }
        review();
    }

    private void addOption(Option<?> option, OptionField field) {
        Consumer<String> display = addField(labels.option(option), field, text -> edit(option, text));
        Control control = last();
        Control name = page.getChildren()[page.getChildren().length - 2];
        Label remark = Widgets.note(page, Text.NONE);
        line().applyTo(remark);
        control.getAccessible()
                .addAccessibleListener(
                        AccessibleListener.getDescriptionAdapter(event -> event.result = remark.getText()));
        if (option.kind() instanceof Kind.Whole) {
            control.setToolTipText(option.kind().allowed().get());
        }
        rows.add(new Row(option, name, control, remark, display));
    }

    private Consumer<String> addField(Text name, OptionField field, Consumer<String> chosen) {
        cell().applyTo(Widgets.label(page, name));
        Consumer<String> display = field.create(page, chosen);
        cell().applyTo(last());
        Widgets.name(last(), () -> name);
        return display;
    }

    private void edit(Option<?> option, String text) {
        if (showing) {
            return;
        }
        try {
            values = values.withText(option, text);
            unreadable.remove(option.key());
        } catch (BadOption e) {
            unreadable.put(option.key(), e.reason());
        }
        review();
        // A field at the foot of the window would have its explanation out of sight.
        rows.stream()
                .filter(row -> row.option() == option && problems.containsKey(option.key()))
                .forEach(row -> scroller.control().showControl(row.remark()));
    }

    private void review() {
        Map<String, Text> found = new HashMap<>(unreadable);
        rows.stream()
                .filter(row -> !row.option().appliesTo(values))
                .forEach(row -> found.remove(row.option().key()));
        if (found.isEmpty()) {
            try {
                check.accept(values);
            } catch (BadOption e) {
                found.put(e.key(), e.reason());
            }
        }
        problems = found;
        boolean resized = false;
        for (Row row : rows) {
            resized |= showRemark(row);
        }
        // A page that is still being made is fitted when it is whole.
        if (resized && rows.stream().anyMatch(row -> row.name().getSize().x > 0)) {
            scroller.fit();
        }
        changed.accept(values);
    }

    private boolean showRemark(Row row) {
        Text problem = problems.get(row.option().key());
        boolean applies = row.option().appliesTo(values) || problem != null;
        if (row.control().getEnabled() != applies) {
            row.control().setEnabled(applies);
            Style.of(row.name()).type(1, false, applies ? Tint.INK : Tint.MUTED);
            row.control().reskin(SWT.ALL);
        }
        Text words = problem != null ? problem : labels.hint(row.option()).orElse(Text.NONE);
        ((GridData) row.remark().getLayoutData()).exclude = words.get().isEmpty();
        row.remark().setVisible(!words.get().isEmpty());
        boolean differs = Widgets.say(row.remark(), words);
        if (differs) {
            Style.of(row.remark()).type(0.92, problem != null, problem != null ? Tint.VERMILION : Tint.MUTED);
        }
        return differs;
    }

    private Control last() {
        Control[] children = page.getChildren();
        return children[children.length - 1];
    }

    private static GridDataFactory cell() {
        return GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(true, false)
                .hint(Scroller.NARROW, SWT.DEFAULT);
    }

    private static GridDataFactory line() {
        return cell().span(2, 1);
    }

    private record Row(Option<?> option, Control name, Control control, Label remark, Consumer<String> display) {}
}
