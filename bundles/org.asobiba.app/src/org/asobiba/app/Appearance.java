package org.asobiba.app;

import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.asobiba.core.option.Options;
import org.asobiba.storage.Language;
import org.asobiba.storage.Store;
import org.asobiba.storage.StoreListener;
import org.asobiba.ui.Sound;
import org.asobiba.ui.frame.UiThread;
import org.asobiba.ui.sound.Speaker;
import org.asobiba.ui.sound.WavPlayer;
import org.asobiba.ui.theme.Palette;
import org.asobiba.ui.theme.Theme;
import org.eclipse.swt.widgets.Display;

/** Applies the general settings to all that is on screen and to the sound, and follows them and the current person. */
public final class Appearance {
    private static final int FRAME_MILLIS = 20;

    /** Selects the files {@code messages_ja_Hira.properties}. */
    private static final Locale KANA = Locale.forLanguageTag("ja-Hira");

    private final Display display;
    private final Store store;
    private final SystemTheme system;
    private final WavPlayer wavPlayer = new WavPlayer();
    private final Speaker speaker = new Speaker();
    private final List<Runnable> languageListeners = new ArrayList<>();
    private Options stored = Options.NONE;
    private Options shown = Options.NONE;
    private boolean dark;

    @Inject
    public Appearance(Display display, Store store) {
        this.display = display;
        this.store = store;
        system = SystemTheme.of(display);
        system.onChange(() -> show(shown));
        UiThread ui = new UiThread(display);
        store.addListener(new StoreListener() {
            @Override
            public void settingsChanged() {
                ui.execute(Appearance.this::followStore);
            }

            @Override
            public void peopleChanged() {
                ui.execute(Appearance.this::followStore);
            }
        });
        restore();
    }

    /** Shows the stored settings. */
    public void restore() {
        stored = GeneralOptions.read(store);
        show(stored);
    }

    /** A change to some other setting, such as the window's size, must not end a preview in Preferences. */
    private void followStore() {
        if (!GeneralOptions.read(store).equals(stored)
                || !localeOf(shown).equals(Locale.getDefault(Locale.Category.DISPLAY))) {
            restore();
        }
    }

    private Locale localeOf(Options options) {
        Locale chosen = options.get(Language.OPTION).locale();
        return store.people().current().smallChild() && chosen.getLanguage().equals(KANA.getLanguage()) ? KANA : chosen;
    }

    /** Shows settings, which need not be stored. */
    public void show(Options options) {
        Locale locale = localeOf(options);
        boolean newLanguage = !locale.equals(Locale.getDefault(Locale.Category.DISPLAY));
        shown = options;
        Locale.setDefault(Locale.Category.DISPLAY, locale);
        Palette palette = paletteOf(options.get(GeneralOptions.THEME));
        boolean still = options.get(GeneralOptions.REDUCE_MOTION);
        Theme theme = Theme.of(display);
        if (palette.isDark() != dark || display.getShells().length == 0) {
            dark = palette.isDark();
            followNatively();
        }
        if (newLanguage) {
            languageListeners.forEach(Runnable::run);
        }
        theme.scaleText(options.get(GeneralOptions.TEXT_SIZE).scale());
        if (newLanguage || palette != theme.palette() || still != theme.reducesMotion()) {
            theme.change(palette, still);
        }
    }

    public void onNewLanguage(Runnable listener) {
        languageListeners.add(listener);
    }

    public void play(Sound sound) {
        speaker.play(sound, volume());
    }

    public void playWav(byte[] wav) {
        wavPlayer.play(wav, volume());
    }

    private int volume() {
        return shown.get(GeneralOptions.MUTE) ? 0 : shown.get(GeneralOptions.VOLUME);
    }

    /** GTK reads its whole theme again for this, so it waits until an open window has been painted anew. */
    private void followNatively() {
        if (display.getShells().length == 0) {
            system.darkenNativeControls(dark);
        } else {
            display.timerExec(FRAME_MILLIS, () -> display.asyncExec(() -> system.darkenNativeControls(dark)));
        }
    }

    private Palette paletteOf(GeneralOptions.Look look) {
        return switch (look) {
            case LIGHT -> Palette.LIGHT;
            case DARK -> Palette.DARK;
            case HIGH_CONTRAST -> Palette.HIGH_CONTRAST;
            case SYSTEM -> {
                if (display.getHighContrast()) {
                    yield Palette.HIGH_CONTRAST;
                }
                yield system.isDark() ? Palette.DARK : Palette.LIGHT;
            }
        };
    }
}
