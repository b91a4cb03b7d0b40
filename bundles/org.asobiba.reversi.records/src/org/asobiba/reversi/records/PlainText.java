package org.asobiba.reversi.records;

import java.util.regex.Pattern;

/** Tidies what people wrote in a record: names and comments. */
final class PlainText {
    private static final Pattern BREAK = Pattern.compile("\\R");
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}&&[^\\n]]+");
    private static final Pattern CONTROL_OR_BREAK = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}]+");

    private PlainText() {}

    /** One line of at most so many characters. */
    static String line(String words, int longest) {
        return words.isEmpty()
                ? words
                : CONTROL_OR_BREAK.matcher(cut(words, longest)).replaceAll(" ").strip();
    }

    /** Lines that are parted by {@code \n}, of at most so many characters in all. */
    static String lines(String words, int longest) {
        if (words.isEmpty()) {
            return words;
        }
        String lines = BREAK.matcher(cut(words.strip(), longest)).replaceAll("\n");
        return CONTROL.matcher(lines).replaceAll(" ").strip();
    }

    private static String cut(String words, int longest) {
        return words.codePointCount(0, words.length()) > longest
                ? words.substring(0, words.offsetByCodePoints(0, longest))
                : words;
    }
}
