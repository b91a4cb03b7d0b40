package org.asobiba.storage;

import java.util.Locale;
import org.asobiba.core.option.Option;

/** The language of the window and the command line. */
public enum Language {
    SYSTEM,
    ENGLISH,
    JAPANESE;

    public static final Option<Language> OPTION = Option.choice("language", SYSTEM);

    /** Taken before {@link #apply} can change it. */
    private static final Locale OF_THE_SYSTEM = Locale.getDefault(Locale.Category.DISPLAY);

    public Locale locale() {
        return switch (this) {
            case SYSTEM -> OF_THE_SYSTEM;
            case ENGLISH -> Locale.ENGLISH;
            case JAPANESE -> Locale.JAPANESE;
        };
    }

    /** Makes this the language of every {@link Text}. */
    public void apply() {
        Locale.setDefault(Locale.Category.DISPLAY, locale());
    }
}
