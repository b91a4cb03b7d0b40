package org.asobiba.app.preferences;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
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
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Scale;

/** Language, theme, motion and sound. All but the language show at once, before they are saved. */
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
        Form form = new Form(scroller, new Labels(MESSAGES, "general"), values, options -> {}, options -> {
            values = options;
            appearance.show(options.with(Language.OPTION, language));
        });
        form.addTitle(title(), () -> Options.NONE);
        GeneralOptions.SECTIONS.forEach(section -> form.addSection(
                section,
                key -> GeneralOptions.VOLUME.key().equals(key) ? Optional.of(this::volumeSlider) : Optional.empty()));
        form.show(values);
    }

    private Consumer<String> volumeSlider(Composite parent, Consumer<String> chosen) {
        Scale slider = new Scale(parent, SWT.HORIZONTAL);
        slider.setIncrement(5);
        slider.addListener(SWT.Selection, event -> chosen.accept(Integer.toString(slider.getSelection())));
        slider.addListener(SWT.MouseUp, event -> appearance.play(Sound.MATCH));
        slider.addListener(SWT.KeyUp, event -> appearance.play(Sound.MATCH));
        return value -> slider.setSelection(Integer.parseInt(value));
    }
}
