package org.asobiba.app;

import java.util.List;
import org.asobiba.core.option.Option;
import org.asobiba.core.option.Options;
import org.asobiba.core.option.Section;
import org.asobiba.storage.Language;
import org.asobiba.storage.Settings;
import org.asobiba.storage.Store;

/** The settings that belong to no one game. */
public final class GeneralOptions {
    public static final Option<Look> THEME = Option.choice("theme", Look.SYSTEM);
    public static final Option<TextSize> TEXT_SIZE = Option.choice("text-size", TextSize.NORMAL);
    public static final Option<Boolean> REDUCE_MOTION = Option.toggle("reduce-motion", false);
    public static final Option<Boolean> MUTE = Option.toggle("mute", false);
    public static final Option<Integer> VOLUME =
            Option.whole("volume", 70, 0, 100).onlyIf(options -> !options.get(MUTE));

    public static final List<Section> SECTIONS = List.of(
            Section.of("words", Language.OPTION, TEXT_SIZE),
            Section.of("look", THEME, REDUCE_MOTION),
            Section.of("sound", MUTE, VOLUME));

    private GeneralOptions() {}

    public static Options read(Store store) {
        Options options = Options.NONE;
        for (Option<?> option : all()) {
            options = read(settingsOf(store, option), option, options);
        }
        return options;
    }

    public static void write(Store store, Options options) {
        all().forEach(option -> write(settingsOf(store, option), option, options));
    }

    /** The theme and the sound are the machine's. The rest are the current person's. */
    private static Settings settingsOf(Store store, Option<?> option) {
        boolean shared = List.of(THEME, REDUCE_MOTION, MUTE, VOLUME).contains(option);
        return shared ? store.sharedSettings() : store.settings();
    }

    private static <T> Options read(Settings settings, Option<T> option, Options options) {
        return options.with(option, settings.get(option));
    }

    private static <T> void write(Settings settings, Option<T> option, Options options) {
        settings.set(option, options.get(option));
    }

    private static List<Option<?>> all() {
        return SECTIONS.stream().flatMap(section -> section.options().stream()).toList();
    }

    /** The largest is as far as every screen still fits in the smallest window. */
    public enum TextSize {
        NORMAL(1),
        LARGE(1.15),
        LARGEST(1.3);

        private final double scale;

        TextSize(double scale) {
            this.scale = scale;
        }

        double scale() {
            return scale;
        }
    }

    public enum Look {
        SYSTEM,
        LIGHT,
        DARK,
        HIGH_CONTRAST
    }
}
