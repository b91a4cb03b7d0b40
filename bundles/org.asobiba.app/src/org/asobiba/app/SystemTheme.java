package org.asobiba.app;

import java.io.BufferedReader;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.asobiba.ui.frame.UiThread;
import org.eclipse.core.runtime.ILog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Display;

/** Whether the desktop is dark. On Linux SWT looks only once, and knows neither GNOME's switch nor most themes' names. */
public final class SystemTheme {
    private static final String KEY = SystemTheme.class.getName();
    private static final boolean GTK = "gtk".equals(SWT.getPlatform());

    /** Prints the setting, then each change. It ends when its input does, so it cannot outlive a killed window. */
    private static final String WATCH = "command -v gsettings >/dev/null || exit;"
            + " gsettings monitor org.gnome.desktop.interface color-scheme &"
            + " gsettings get org.gnome.desktop.interface color-scheme; read -r line; kill $!";

    private static final Pattern SCHEME = Pattern.compile("'([a-z-]+)'$");

    private final String firstName = gtkThemeName();
    private volatile String scheme = "";
    private Optional<Boolean> nativeDark = GTK ? Optional.of(Display.isSystemDarkTheme()) : Optional.empty();
    private Runnable listener = () -> {};

    private SystemTheme() {}

    /** The first call starts to read the desktop's setting, so it should come well before the first paint. */
    public static SystemTheme of(Display display) {
        if (display.getData(KEY) instanceof SystemTheme known) {
            return known;
        }
        SystemTheme theme = new SystemTheme();
        display.setData(KEY, theme);
        display.addListener(SWT.Settings, event -> theme.listener.run());
        if (GTK) {
            UiThread ui = new UiThread(display);
            Thread watcher = new Thread(() -> theme.watchScheme(ui), "Asobiba desktop theme");
            watcher.setDaemon(true);
            watcher.start();
        }
        return theme;
    }

    void onChange(Runnable newListener) {
        listener = newListener;
    }

    boolean isDark() {
        if (!GTK) {
            return Display.isSystemDarkTheme();
        }
        String name = gtkThemeName();
        // What SWT saw at the start holds only while the theme stays.
        return isDark(scheme, name) || name.equals(firstName) && Display.isSystemDarkTheme();
    }

    /** GNOME's "default" scheme leaves it to the theme, as on desktops that have no such switch. */
    static boolean isDark(String colorScheme, String themeName) {
        return colorScheme.equals("prefer-dark")
                || themeName.toLowerCase(Locale.ROOT).matches("(.*[^a-z])?(dark|darkest|black|inverse)([^a-z].*)?");
    }

    /** Menus, scroll bars and file dialogs are the desktop's. SWT has a switch for them, but only in its internals. */
    void darkenNativeControls(boolean dark) {
        // On Windows and macOS they do not start as the desktop is, so the first call is always passed on.
        if (!nativeDark.equals(Optional.of(dark))) {
            nativeDark = Optional.of(dark);
            try {
                internals().getMethod("setTheme", boolean.class).invoke(null, dark);
            } catch (ReflectiveOperationException e) {
                ILog.of(SystemTheme.class).warn("Native controls keep the desktop's colours", e);
            }
        }
    }

    private void watchScheme(UiThread ui) {
        try {
            Process watch = new ProcessBuilder("sh", "-c", WATCH)
                    .redirectError(Redirect.DISCARD)
                    .start();
            try (BufferedReader lines = watch.inputReader(StandardCharsets.UTF_8)) {
                lines.lines().map(SCHEME::matcher).filter(Matcher::find).forEach(found -> {
                    scheme = found.group(1);
                    ui.execute(() -> listener.run());
                });
            } finally {
                watch.getOutputStream().close();
            }
        } catch (IOException e) {
            ILog.of(SystemTheme.class).warn("The desktop's colour scheme cannot be read", e);
        }
    }

    private static String gtkThemeName() {
        String forced = System.getenv().getOrDefault("GTK_THEME", "");
        if (!GTK || !forced.isEmpty()) {
            return forced;
        }
        try {
            return String.valueOf(internals().getMethod("getThemeName").invoke(null));
        } catch (ReflectiveOperationException e) {
            ILog.of(SystemTheme.class).warn("The desktop's theme cannot be read", e);
            return "";
        }
    }

    private static Class<?> internals() throws ClassNotFoundException {
        return Class.forName("org.eclipse.swt.internal." + SWT.getPlatform() + ".OS", true, SWT.class.getClassLoader());
    }
}
