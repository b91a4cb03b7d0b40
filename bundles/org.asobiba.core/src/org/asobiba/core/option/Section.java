package org.asobiba.core.option;

import java.util.List;

/**
 * Options that stand together under a heading on the preference page.
 *
 * @param key names the heading in the game's messages
 * @param options in the order shown
 */
public record Section(String key, List<Option<?>> options) {
    /** Copies the options. */
    public Section {
        options = List.copyOf(options);
    }

    /** A section of these options. */
    public static Section of(String key, Option<?>... options) {
        return new Section(key, List.of(options));
    }
}
