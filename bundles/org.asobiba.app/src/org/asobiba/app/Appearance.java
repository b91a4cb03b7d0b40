package org.asobiba.app;

import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import org.asobiba.core.option.Options;
import org.asobiba.storage.Language;
import org.asobiba.storage.Store;
import org.asobiba.ui.Sound;
import org.asobiba.ui.sound.Speaker;
import org.asobiba.ui.theme.Palette;
import org.asobiba.ui.theme.Theme;
import org.eclipse.core.runtime.ILog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Display;

/** Applies the general settings to all that is on screen and to the sound. */
public final class Appearance {
    private static final int FRAME_MILLIS = 20;

    private final Display display;
    private final Store store;
    private final Speaker speaker = new Speaker();
    private final List<Runnable> languageListeners = new ArrayList<>();
    private Options shown = Options.NONE;
    private boolean nativeDark;

    @Inject
    public Appearance(Display display, Store store) {
        this.display = display;
        this.store = store;
        nativeDark = Display.isSystemDarkTheme();
        display.addListener(SWT.Settings, event -> show(shown));
        restore();
    }

    /** Shows the stored settings. */
    public void restore() {
        show(GeneralOptions.read(store));
    }

    /** Shows settings, which need not be stored. */
    public void show(Options options) {
        boolean newLanguage = options.get(Language.OPTION) != shown.get(Language.OPTION);
        shown = options;
        options.get(Language.OPTION).apply();
        Palette palette = paletteOf(options.get(GeneralOptions.THEME));
        boolean still = options.get(GeneralOptions.REDUCE_MOTION);
        Theme theme = Theme.of(display);
        if (palette.isDark() != nativeDark) {
            nativeDark = palette.isDark();
            followNatively();
        }
        if (newLanguage) {
            languageListeners.forEach(Runnable::run);
        }
        if (newLanguage || palette != theme.palette() || still != theme.reducesMotion()) {
            theme.change(palette, still);
        }
    }

    public void onNewLanguage(Runnable listener) {
        languageListeners.add(listener);
    }

    public void play(Sound sound) {
        speaker.play(sound, shown.get(GeneralOptions.MUTE) ? 0 : shown.get(GeneralOptions.VOLUME));
    }

    /** GTK reads its whole theme again for this, so it waits until an open window has been painted anew. */
    private void followNatively() {
        if (display.getShells().length == 0) {
            darkenNativeControls(nativeDark);
        } else {
            display.timerExec(FRAME_MILLIS, () -> display.asyncExec(() -> darkenNativeControls(nativeDark)));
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
                yield Display.isSystemDarkTheme() ? Palette.DARK : Palette.LIGHT;
            }
        };
    }

    /** Menus, scroll bars and file dialogs are the desktop's. SWT has a switch for them, but only in its internals. */
    private static void darkenNativeControls(boolean dark) {
        try {
            Class.forName("org.eclipse.swt.internal." + SWT.getPlatform() + ".OS", true, SWT.class.getClassLoader())
                    .getMethod("setTheme", boolean.class)
                    .invoke(null, dark);
        } catch (ReflectiveOperationException e) {
            ILog.of(Appearance.class).warn("Native controls keep the desktop's colours", e);
        }
    }
}
