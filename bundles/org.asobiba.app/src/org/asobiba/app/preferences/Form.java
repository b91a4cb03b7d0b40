package org.asobiba.app.preferences;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.asobiba.app.Scroller;
import org.asobiba.core.option.BadOption;
import org.asobiba.core.option.Kind;
import org.asobiba.core.option.Option;
import org.asobiba.core.option.Options;
import org.asobiba.core.option.Preset;
import org.asobiba.core.option.Section;
import org.asobiba.core.platform.Guard;
import org.asobiba.core.platform.Labels;
import org.asobiba.core.platform.OptionTexts;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.ui.OptionChooser;
import org.asobiba.ui.OptionField;
import org.asobiba.ui.draw.Tint;
import org.asobiba.ui.theme.Style;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;

/**
 * Rows of fields for options. What is wrong with a value is explained right under its field, and a row that has no effect
 * beside the other values is left out. Whatever a game's code throws goes to the labels' {@code broken}, and the form goes on.
 */
final class Form {
    private static final Messages MESSAGES = PreferencesDialog.MESSAGES;

    private final Scroller scroller;
    private final Composite page;
    private final Labels labels;
    private final Consumer<Options> check;
    private final Consumer<Options> changed;
    private final List<Row> rows = new ArrayList<>();
    private final Map<Label, List<Row>> sections = new HashMap<>();
    private final List<Option<?>> options = new ArrayList<>();
    private final Map<OptionChooser, Button> chooserButtons = new HashMap<>();
    private final List<Stepper> steppers = new ArrayList<>();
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

        layout.horizontalSpacing = Widgets.ems(page, 0.6);
        layout.verticalSpacing = Widgets.ems(page, 0.1);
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
                .hint(Widgets.ems(page, 10), Widgets.ems(page, 2.7))
                .applyTo(Widgets.button(page, MESSAGES.text("defaults"), () -> show(defaults.get())));
    }

    /** Adds a field that is not an option, and gives what shows a value in it. */
    Consumer<String> addRow(Text name, OptionField field, Consumer<String> chosen, Text hint) {
        cell().applyTo(Widgets.label(page, name));
        Consumer<String> display = field.create(page, chosen);
        cell().hint(fieldWidth(), SWT.DEFAULT).applyTo(last());
        Widgets.name(last(), () -> name);
        Widgets.describe(last(), () -> hint);
        line().applyTo(Widgets.note(page, hint));
        return display;
    }

    void addSection(
            Text title,
            Section section,
            Function<String, Optional<OptionField>> ownFields,
            Function<String, Optional<OptionChooser>> ownChoosers) {
        Label heading = Widgets.heading(page, title);
        Style.of(heading).type(1.1, true, Tint.INDIGO);
        line().indent(0, Widgets.ems(page, 0.7)).applyTo(heading);
        List<Row> added = new ArrayList<>();
        for (Option<?> option : section.options()) {
            Optional<OptionChooser> chooser = ask(() -> ownChoosers.apply(option.key()), Optional.empty());
            if (chooser.isEmpty()) {
                added.add(addOption(option, ask(() -> ownFields.apply(option.key()), Optional.empty())));
            } else if (!chooserButtons.containsKey(chooser.get())) {
                added.add(addOption(option, Optional.of(chooserField(chooser.get()))));
            }
        }
        options.addAll(section.options());
        rows.addAll(added);
        sections.put(heading, added);
        showRows();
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

    private Row addOption(Option<?> option, Optional<OptionField> own) {
        Text name = labels.option(option);
        List<Control> controls = new ArrayList<>();
        boolean checkBox = own.isEmpty() && option.kind() instanceof Kind.Toggle;
        if (!checkBox) {
            controls.add(Widgets.label(page, name));
        }
        Consumer<String> chosen = text -> edit(option, text);
        Consumer<String> display = own.flatMap(field -> Fields.own(field, page, chosen, labels.broken()))
                .orElseGet(() -> usualField(option, chosen));
        Control field = last();
        controls.add(field);
        // The space above a row keeps a hint nearer to its own field than to the next.
        controls.forEach((checkBox ? line() : cell()).indent(0, Widgets.ems(page, 0.5))::applyTo);
        ((GridData) field.getLayoutData()).widthHint = fieldWidth();
        // A stepper is a box around the text field that takes the focus, and names that field itself.
        boolean stepper = own.isEmpty() && OptionTexts.numbersOf(option).isPresent();
        if (!stepper) {
            Widgets.name(
                    field,
                    () -> field instanceof Button button && chooserButtons.containsValue(button)
                            ? Text.join(", ", List.of(name, Text.of(button.getText())))
                            : name);
        }
        Label remark = Widgets.note(page, Text.NONE);
        line().applyTo(remark);
        Widgets.describe(stepper ? ((Composite) field).getTabList()[0] : field, () -> Text.of(remark.getText()));
        return new Row(option, controls, remark, display);
    }

    /** A button that says what is chosen. */
    private OptionField chooserField(OptionChooser chooser) {
        return (parent, chosen) -> {
            Button button = Widgets.button(
                    parent,
                    Text.NONE,
                    () -> chooser.ask(parent.getShell(), values).ifPresent(preset -> show(with(preset))));
            chooserButtons.put(chooser, button);
            return value -> {};
        };
    }

    private Consumer<String> usualField(Option<?> option, Consumer<String> chosen) {
        Optional<Kind.Whole> numbers = OptionTexts.numbersOf(option);
        if (numbers.isEmpty()) {
            return Fields.of(option, labels).create(page, chosen);
        }
        Supplier<NumberScale> scale = () -> new NumberScale(
                numbers.get(),
                ask(() -> option.timeUnit(values), Optional.<Duration>empty()).stream()
                        .mapToLong(unit -> Math.max(1, unit.toMillis()))
                        .findFirst(),
                number -> labels.value(option, Integer.toString(number), values));
        Stepper stepper = new Stepper(page, labels.option(option), scale, chosen, reason -> refuse(option, reason));
        steppers.add(stepper);
        return stepper::show;
    }

    private Options with(Preset preset) {
        Options result = values;
        for (Option<?> option : options) {
            result = result.withText(option, preset.texts().getOrDefault(option.key(), values.text(option)));
        }
        return result;
    }

    private void edit(Option<?> option, String text) {
        if (showing) {
            return;
        }
        try {
            values = values.withText(option, text);
            unreadable.remove(option.key());
            reviewAfterEditOf(option);
        } catch (BadOption e) {
            refuse(option, e.reason());
        }
    }

    private void refuse(Option<?> option, Text reason) {
        unreadable.put(option.key(), reason);
        reviewAfterEditOf(option);
    }

    private void reviewAfterEditOf(Option<?> option) {
        review();
        steppers.forEach(Stepper::refresh);
        // A field at the foot of the window would have its explanation out of sight.
        rows.stream()
                .filter(row -> row.option() == option && problems.containsKey(option.key()))
                .forEach(row -> scroller.control().showControl(row.remark()));
    }

    private void review() {
        Map<String, Text> found = new HashMap<>(unreadable);
        rows.stream()
                .filter(row -> !applies(row.option()))
                .forEach(row -> found.remove(row.option().key()));
        problems = found.isEmpty() ? ask(this::conflicts, Map.of()) : found;
        // A page that is still being made is fitted when it is whole.
        if (showRows() && rows.stream().anyMatch(row -> row.controls().get(0).getSize().x > 0)) {
            scroller.fit();
        }
        chooserButtons.forEach((chooser, button) -> Widgets.say(
                button,
                MESSAGES.text("chooser", ask(() -> chooser.describe(values).get(), ""))));
        changed.accept(values);
    }

    private Map<String, Text> conflicts() {
        try {
            check.accept(values);
            return Map.of();
        } catch (BadOption e) {
            return Map.of(e.key(), Text.of(ask(e.reason()::get, e.key())));
        }
    }

    /** Tells whether the page has to be laid out again. */
    private boolean showRows() {
        boolean moved = false;
        for (Row row : rows) {
            moved |= showRow(row);
        }
        sections.forEach((heading, members) -> include(
                heading, members.stream().anyMatch(row -> row.controls().get(0).getVisible())));
        return moved;
    }

    private boolean showRow(Row row) {
        Text problem = problems.get(row.option().key());
        boolean shown = problem != null || applies(row.option());
        boolean moved = shown != row.controls().get(0).getVisible();
        row.controls().forEach(control -> include(control, shown));
        Text words = problem != null ? problem : labels.hint(row.option()).orElse(Text.NONE);
        include(row.remark(), shown && !words.get().isEmpty());
        if (Widgets.say(row.remark(), words)) {
            Style.of(row.remark()).type(0.92, problem != null, problem != null ? Tint.VERMILION : Tint.MUTED);
            if (problem != null) {
                Widgets.announce(page, problem);
            }
            return true;
        }
        return moved;
    }

    private boolean applies(Option<?> option) {
        return ask(() -> option.appliesTo(values), true);
    }

    private <T> T ask(Supplier<T> question, T otherwise) {
        return new Guard(labels.broken()).get(() -> Objects.requireNonNull(question.get()), otherwise);
    }

    /** The two columns share what is left over, so this keeps the fields' column the wider by a stepper's buttons. */
    private int fieldWidth() {
        return Scroller.NARROW + Widgets.ems(page, 4);
    }

    private Control last() {
        Control[] children = page.getChildren();
        return children[children.length - 1];
    }

    private static void include(Control control, boolean shown) {
        ((GridData) control.getLayoutData()).exclude = !shown;
        control.setVisible(shown);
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

    private record Row(Option<?> option, List<Control> controls, Label remark, Consumer<String> display) {}
}
