package org.asobiba.concentration.model.deck;

import java.text.Normalizer;
import java.util.regex.Pattern;

/** The one form in which a deck holds words. */
public final class FaceText {
    private static final Pattern SPACES = Pattern.compile("[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp} \\u00A0]+");

    private FaceText() {}

    /** One composed line, with single spaces and none at its ends, and without the unseen spaces of text from the web. */
    public static String tidy(String typed) {
        String composed = Normalizer.normalize(typed.replace("\uFEFF", "").replace("\u200B", ""), Normalizer.Form.NFC);
        return SPACES.matcher(composed).replaceAll(" ").strip();
    }

    /** The characters that count towards a limit. */
    public static int length(String tidy) {
        return tidy.codePointCount(0, tidy.length());
    }

    /** Tidy, and without whatever lies past the limit. */
    public static String cut(String typed, int max) {
        String line = tidy(typed);
        return line.substring(0, line.offsetByCodePoints(0, Math.min(max, length(line))))
                .strip();
    }

    static String within(String typed, int max) {
        String line = tidy(typed);
        if (length(line) > max) {
            throw new IllegalArgumentException("More than " + max + " characters");
        }
        return line;
    }
}
