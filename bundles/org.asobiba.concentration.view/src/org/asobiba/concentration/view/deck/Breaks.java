package org.asobiba.concentration.view.deck;

import java.text.BreakIterator;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Where a line on a card may end, from the best places to the worst. */
enum Breaks {
    /** After a space or punctuation, and in Japanese where a particle meets the next word. A sum stays on one line. */
    PHRASES(Double.POSITIVE_INFINITY),
    /** Wherever print allows, which in Japanese is between most characters. */
    PRINT(8),
    /** Between any two characters. */
    CHARACTERS(5.5);

    private static final Pattern PHRASE_END = Pattern.compile("(?:(?<=[ 　、。！？・])(?<![+−×÷=*/-] )"
            + "|(?<=[のはがにでともへやてを])(?=[\\p{IsHan}\\p{IsKatakana}「])|(?<=を)|(?<=\\p{L}-)(?=\\p{L}))"
            + "(?![ 　、。！？」）]|[+−×÷=*/-] )");
    private static final Pattern CHARACTER_END = Pattern.compile("\\b{g}(?! )");

    private final double usedBelow;

    Breaks(double usedBelow) {
        this.usedBelow = usedBelow;
    }

    /** These are used only if the type would otherwise be smaller than this. */
    double usedBelow() {
        return usedBelow;
    }

    /** The offsets inside a text at which a new line may begin, in order. */
    List<Integer> in(String text) {
        BreakIterator print = BreakIterator.getLineInstance(Locale.JAPANESE);
        print.setText(text);
        IntStream offsets = this == PRINT
                ? IntStream.range(0, text.length()).filter(print::isBoundary)
                : (this == PHRASES ? PHRASE_END : CHARACTER_END)
                        .matcher(text)
                        .results()
                        .mapToInt(MatchResult::start);
        return offsets.filter(offset -> offset > 0 && offset < text.length())
                .boxed()
                .toList();
    }
}
