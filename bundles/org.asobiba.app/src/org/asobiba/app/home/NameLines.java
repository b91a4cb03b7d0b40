package org.asobiba.app.home;

import java.util.List;

/** Parts a game's name into two lines. Wrapping it as a paragraph would load a text layout for Home's first paint. */
final class NameLines {
    private NameLines() {}

    /** The words before and after the gap that is nearest to the middle, or the whole name if it is one word. */
    static List<String> of(String name) {
        int best = 0;
        for (int at = 1; at < name.length(); at++) {
            if (startsWord(name.charAt(at - 1), name.charAt(at))
                    && Math.abs(name.length() - 2 * at) < Math.abs(name.length() - 2 * best)) {
                best = at;
            }
        }
        return best == 0
                ? List.of(name)
                : List.of(name.substring(0, isSpace(name.charAt(best - 1)) ? best - 1 : best), name.substring(best));
    }

    private static boolean startsWord(char before, char here) {
        return !isSpace(here) && (isSpace(before) || isHiragana(before) && !isHiragana(here) && here != 'ー');
    }

    private static boolean isSpace(char character) {
        return character == ' ' || character == '・';
    }

    private static boolean isHiragana(char character) {
        return character >= 'ぁ' && character <= 'ゖ';
    }
}
