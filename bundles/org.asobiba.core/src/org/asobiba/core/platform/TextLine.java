package org.asobiba.core.platform;

import java.util.Locale;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A line of a stored text file.
 *
 * @param number its place in the file, from 1
 * @param text without a byte order mark, and with no spaces at either end
 */
public record TextLine(int number, String text) {
    private static final String SPACE_CHARACTERS = " \t\f\u000B\u00A0\u3000";
    private static final Pattern SPACES = Pattern.compile("[" + SPACE_CHARACTERS + "]+");

    /** The lines of a text that are not blank, whatever their line ends. */
    public static Stream<TextLine> allOf(String text) {
        AtomicInteger count = new AtomicInteger();
        return text.lines()
                .map(line -> new TextLine(count.incrementAndGet(), stripped(line.replace("\uFEFF", ""))))
                .filter(line -> !line.text.isEmpty());
    }

    /** The lines of a text that are neither blank nor comments. */
    public static Stream<TextLine> contentOf(String text) {
        return allOf(text).filter(line -> !line.isComment());
    }

    public boolean isComment() {
        return text.startsWith("#");
    }

    /** What follows the {@code #} of a comment, as a line of its own. */
    public TextLine uncommented() {
        return new TextLine(number, stripped(text.substring(1)));
    }

    /** The first word, in lower case. */
    public String keyword() {
        return text.substring(0, endOfKeyword()).toLowerCase(Locale.ROOT);
    }

    /** All that follows the first word, as it was written. */
    public String value() {
        int start = endOfKeyword();
        while (start < text.length() && isSpace(text.charAt(start))) {
            start++;
        }
        return text.substring(start);
    }

    /** Text in lower case with single spaces, for comparing what people may have retyped. */
    public static String tidy(String text) {
        return SPACES.matcher(text).replaceAll(" ").strip().toLowerCase(Locale.ROOT);
    }

    /** {@link String#strip} would leave the no-break spaces that text from a web page has. */
    private static String stripped(String text) {
        int start = 0;
        int end = text.length();
        while (start < end && isBlank(text.charAt(start))) {
            start++;
        }
        while (end > start && isBlank(text.charAt(end - 1))) {
            end--;
        }
        return text.substring(start, end);
    }

    private static boolean isBlank(char letter) {
        return Character.isWhitespace(letter) || isSpace(letter);
    }

    private int endOfKeyword() {
        int end = 0;
        while (end < text.length() && !isSpace(text.charAt(end))) {
            end++;
        }
        return end;
    }

    private static boolean isSpace(char letter) {
        return SPACE_CHARACTERS.indexOf(letter) >= 0;
    }
}
