package org.asobiba.app.preferences;

import java.util.List;
import java.util.Optional;
import org.asobiba.app.Appearance;
import org.asobiba.app.GeneralOptions;
import org.asobiba.app.PagedDialog;
import org.asobiba.app.Scroller;
import org.asobiba.core.option.Options;
import org.asobiba.core.platform.Labels;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.storage.Language;
import org.asobiba.ui.Sound;

/** Language, text size, theme, motion and sound. All but the language show at once, before they are saved. */
final class GeneralPage implements PagedDialog.Page {
    private static final Messages MESSAGES = PreferencesDialog.MESSAGES;

    private final Appearance appearance;
    private final Language language;
    private Options values;

    GeneralPage(Options values, Appearance appearance) {
        this.values = values;
        this.appearance = appearance;
        language = values.get(Language.OPTION);
    }

    Options values() {
        return values;
    }

    @Override
    public String id() {
        return "";
    }

    @Override
    public Text title() {
        return MESSAGES.text("general");
    }

    @Override
    public List<Runnable> steps(Scroller scroller) {
        return List.of(() -> fill(scroller), scroller::fit);
    }

    private void fill(Scroller scroller) {
        Labels labels = new Labels(MESSAGES, "general");
        Form form = new Form(scroller, labels, values, options -> {}, options -> {
            boolean louderOrSofter = !options.get(GeneralOptions.VOLUME).equals(values.get(GeneralOptions.VOLUME));
            values = options;
            appearance.show(options.with(Language.OPTION, language));
            if (louderOrSofter) {
                appearance.play(Sound.MATCH);
            }
        });
        form.addTitle(title(), () -> Options.NONE);
        GeneralOptions.SECTIONS.forEach(section ->
                form.addSection(labels.section(section), section, key -> Optional.empty(), key -> Optional.empty()));
        form.show(values);
    }
}
