package org.asobiba.app.preferences;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.asobiba.app.GameRegistry;
import org.asobiba.app.InstalledGame;
import org.asobiba.app.PageFailure;
import org.asobiba.app.PagedDialog;
import org.asobiba.app.Scroller;
import org.asobiba.core.option.Level;
import org.asobiba.core.option.OptionSheet;
import org.asobiba.core.option.Options;
import org.asobiba.core.platform.Guard;
import org.asobiba.core.platform.Labels;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.storage.Settings;

/** One game's page: its level, which follows the values and sets them, and a field for each option. */
final class GamePage implements PagedDialog.Page {
    private static final Messages MESSAGES = PreferencesDialog.MESSAGES;

    private final InstalledGame installed;
    private final GameRegistry registry;

    private final Options stored;
    private final Runnable edited;
    private Optional<Form> form = Optional.empty();
    private Runnable showLevel = () -> {};

    GamePage(InstalledGame installed, GameRegistry registry, Settings settings, Runnable edited) {
        this.registry = registry;
        this.installed = installed;

        this.edited = edited;
        stored = installed.ask(
                () -> settings.options(installed.game()), installed.sheet().defaults());
    }

    boolean isValid() {
        return form.map(Form::isValid).orElse(true);
    }

    /** Stores the options if the player changed any. That finds their level, for which the game's own code runs. */
    void storeIn(Settings settings) {
        form.map(Form::values)
                .filter(values -> !values.equals(stored))
                .ifPresent(values ->
                        new Guard(installed::report).run(() -> settings.setOptions(installed.game(), values)));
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
        PageFailure failed = new PageFailure(scroller, registry, installed);
        OptionSheet sheet = installed.sheet();
        Labels labels = new Labels(installed.labels().messages(), installed.id(), failed);
        Form fields = new Form(scroller, labels, stored, installed.game()::rules, values -> {
            showLevel.run();
            edited.run();
        });
        form = Optional.of(fields);
        fields.addTitle(labels.name(), sheet::defaults);
        addLevel(fields, labels);
        List<Runnable> steps = new ArrayList<>();
        sheet.sections()
                .forEach(section -> steps.add(() -> fields.addSection(
                        labels.section(section), section, installed.view()::field, installed.view()::chooser)));
        steps.add(() -> fields.show(stored));
        steps.add(scroller::fit);
        return steps;
    }

    /** Finding a step asks each option whether it applies, which is the game's own code. */
    private void addLevel(Form fields, Labels labels) {
        OptionSheet sheet = installed.sheet();
        List<String> keys = Stream.concat(sheet.levels().stream().map(Level::key), Stream.of(Level.CUSTOM))
                .toList();
        Consumer<String> level = fields.addRow(
                MESSAGES.text("level"),
                Fields.choice(keys, labels::level),
                key -> {
                    if (!Level.CUSTOM.equals(key)) {
                        fields.show(new Guard(labels.broken())
                                .get(() -> sheet.atStep(fields.values(), key), sheet.atLevel(fields.values(), key)));
                    }
                },
                MESSAGES.text("level.hint"));
        showLevel =
                () -> level.accept(new Guard(labels.broken()).get(() -> sheet.stepOf(fields.values()), Level.CUSTOM));
    }
}
