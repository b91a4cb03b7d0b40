package org.asobiba.app.preferences;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.asobiba.app.InstalledGame;
import org.asobiba.app.PagedDialog;
import org.asobiba.app.Scroller;
import org.asobiba.core.option.Level;
import org.asobiba.core.option.OptionSheet;
import org.asobiba.core.option.Options;
import org.asobiba.core.platform.Guard;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.storage.Settings;
import org.asobiba.ui.widgets.Widgets;

/** One game's page: its level, which follows the values and sets them, and a field for each option. */
final class GamePage implements PagedDialog.Page {
    private static final Messages MESSAGES = PreferencesDialog.MESSAGES;

    private final InstalledGame installed;

    private final Options stored;
    private final Runnable edited;
    private Optional<Form> form = Optional.empty();
    private Runnable showLevel = () -> {};

    GamePage(InstalledGame installed, Settings settings, Runnable edited) {
        this.installed = installed;

        this.edited = edited;
        stored = installed.ask(() -> settings.options(installed.game()), Options.NONE);
    }

    InstalledGame installed() {
        return installed;
    }

    boolean isValid() {
        return form.map(Form::isValid).orElse(true);
    }

    /** The new options, if the player changed any. */
    Optional<Options> edits() {
        return form.map(Form::values).filter(values -> !values.equals(stored));
    }

    @Override
    public String id() {
        return installed.id();
    }

    @Override
    public Text title() {
        return isValid() ? installed.name() : MESSAGES.text("invalid-page", installed.name());
    }

    @Override
    public List<Runnable> steps(Scroller scroller) {
        Guard guard = new Guard(failure -> {
            installed.report(failure);
            Widgets.warning(scroller.content(), MESSAGES.text("failed"));
        });
        Stream<Runnable> guarded = guard.get(() -> beginForm(scroller), List.<Runnable>of()).stream()
                .map(step -> () -> guard.run(step));
        return Stream.concat(guarded, Stream.<Runnable>of(scroller::fit)).toList();
    }

    /** Makes the title and the level, and gives the steps that are left. */
    private List<Runnable> beginForm(Scroller scroller) {
        OptionSheet sheet = installed.sheet();
        Form fields = new Form(scroller, installed.labels(), stored, installed.game()::rules, values -> {
            showLevel.run();
            edited.run();
        });
        form = Optional.of(fields);
        fields.addTitle(installed.name(), sheet::defaults);
        List<String> keys = Stream.concat(sheet.levels().stream().map(Level::key), Stream.of(Level.CUSTOM))
                .toList();
        Consumer<String> level = fields.addRow(
                MESSAGES.text("level"),
                Fields.choice(keys, installed.labels()::level),
                key -> {
                    if (!Level.CUSTOM.equals(key)) {
                        fields.show(sheet.atLevel(fields.values(), key));
                    }
                },
                MESSAGES.text("level.hint"));
        showLevel = () -> level.accept(sheet.levelOf(fields.values()));
        List<Runnable> steps = new ArrayList<>();
        sheet.sections().forEach(section -> steps.add(() -> fields.addSection(section, installed.view()::field)));
        steps.add(() -> fields.show(stored));
        return steps;
    }
}
