package org.asobiba.core.option;

import java.util.regex.Pattern;

/**
 * A named set of option values.
 *
 * @param key its name in commands and files, for ever
 * @param values what it sets; any other option in the role {@link Option.Role#LEVEL} goes to its default
 */
public record Level(String key, Options values) {
    /** The key that stands for values which fit no level. */
    public static final String CUSTOM = "custom";

    private static final Pattern KEY = Pattern.compile("[a-z0-9][a-z0-9-]*");

    /** Checks the key. */
    public Level {
        if (!KEY.matcher(key).matches() || CUSTOM.equals(key)) {
            throw new IllegalArgumentException("bad level key: " + key);
        }
    }

    /** A level with every option at its default. */
    public static Level named(String key) {
        return new Level(key, Options.NONE);
    }

    /** This level with one more value set. */
    public <T> Level with(Option<T> option, T value) {
        return new Level(key, values.with(option, value));
    }
}
