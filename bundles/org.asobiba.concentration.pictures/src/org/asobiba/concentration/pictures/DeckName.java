package org.asobiba.concentration.pictures;

import java.text.Normalizer;
import java.util.Collection;
import java.util.regex.Pattern;

/** The rules for a deck's name. It is text for people, and never becomes part of a path. */
public final class DeckName {
    private static final Pattern BREAKS = Pattern.compile("[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}]+");

    private DeckName() {}

    /** What was typed as one composed line within the limit. It may be empty. */
    public static String tidy(String typed) {
        return cut(
                BREAKS.matcher(Normalizer.normalize(typed, Normalizer.Form.NFC))
                        .replaceAll(" ")
                        .strip(),
                ImportLimits.NAME);
    }

    /** The wanted name or, if it is taken, the first of "Holiday 2", "Holiday 3" and so on that is free. */
    public static String free(String wanted, Collection<String> taken) {
        String base = tidy(wanted);
        String name = base;
        for (int number = 2; taken.contains(name); number++) {
            String suffix = " " + number;
            name = cut(base, ImportLimits.NAME - suffix.length()) + suffix;
        }
        return name;
    }

    private static String cut(String line, int most) {
        return line.substring(0, line.offsetByCodePoints(0, Math.min(most, line.codePointCount(0, line.length()))))
                .strip();
    }
}
