package org.asobiba.ui.theme;

import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Wraps Japanese between phrases. The platforms break it between any two characters, as in 打と／う.
 *
 * <p>A phrase is taken to end at a space, at punctuation, or where a particle or a verb's ending meets the kanji or
 * katakana of the next word. That misses some places where a line could break, which costs only a shorter line.
 */
final class LineBreaks {
    private static final String JAPANESE = "[\\p{IsHiragana}\\p{IsKatakana}\\p{IsHan}]";
    private static final Pattern HAS_JAPANESE = Pattern.compile(JAPANESE);
    private static final Pattern PHRASE_END = Pattern.compile("(?:"
            + String.join(
                    "|",
                    "(?<=[ 　、。！？：・／を])",
                    "(?<![「（［『])(?=[「（［『])",
                    // A particle stays with the bracket before it.
                    "(?<=[」）］』])(?!\\p{IsHiragana})",
                    // Not after み, ち or き, which join the halves of 組み合わせ, 持ち時間 and 引き分け.
                    "(?<=[のはがにでともへやてばらかたなるうくすつむぶ]|[しな]い)(?=\\p{IsHan})",
                    "(?<=[\\p{IsHiragana}&&[^おご]])(?=[\\p{IsKatakana}\\p{Alnum}])")
            + ")(?![ 　、。！？：・／」）］』…▸])");

    private LineBreaks() {}

    static boolean isNeededFor(String text) {
        return HAS_JAPANESE.matcher(text).find();
    }

    /** The text with a line feed wherever a line has to end. Text without Japanese is left to the platform. */
    static String wrap(String text, double width, ToIntFunction<String> widthOf) {
        return isNeededFor(text) ? wrapAny(text, width, widthOf) : text;
    }

    /** The same for text in any language. */
    static String wrapAny(String text, double width, ToIntFunction<String> widthOf) {
        Predicate<String> fits = line -> widthOf.applyAsInt(line.stripTrailing()) <= width;
        return Stream.of(text.split("\n", -1))
                .map(paragraph -> fits.test(paragraph) ? paragraph : fill(paragraph, fits))
                .collect(Collectors.joining("\n"));
    }

    private static String fill(String paragraph, Predicate<String> fits) {
        List<String> lines = new ArrayList<>();
        String line = "";
        for (String piece : pieces(paragraph, fits)) {
            if (!fits.test(line + piece)) {
                if (!line.isBlank()) {
                    lines.add(line.stripTrailing());
                }
                line = "";
            }
            line += piece;
        }
        lines.add(line);
        return String.join("\n", lines);
    }

    /** A phrase that is wider than a whole line is split by the usual rules, and failing that into characters. */
    private static List<String> pieces(String paragraph, Predicate<String> fits) {
        return PHRASE_END
                .splitAsStream(paragraph)
                .flatMap(phrase -> fits.test(phrase)
                        ? Stream.of(phrase)
                        : split(phrase, BreakIterator.getLineInstance(Locale.JAPANESE)))
                .flatMap(word -> fits.test(word) ? Stream.of(word) : Stream.of(word.split("\\b{g}")))
                .toList();
    }

    private static Stream<String> split(String text, BreakIterator breaks) {
        breaks.setText(text);
        Stream.Builder<String> parts = Stream.builder();
        for (int start = 0; breaks.next() != BreakIterator.DONE; start = breaks.current()) {
            parts.add(text.substring(start, breaks.current()));
        }
        return parts.build();
    }
}
