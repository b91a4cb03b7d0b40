package org.asobiba.reversi.study.library;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** What somebody has typed to find a name. Case, the width of letters, accents and the order of words do not count. */
public record SearchWords(List<String> words) {
    /** Matches every name. */
    public static final SearchWords ANY = new SearchWords(List.of());

    private static final Pattern ACCENTS = Pattern.compile("[\\u0300-\\u036F]");
    private static final Pattern WORD = Pattern.compile("[^\\s,]+");

    /** Copies the words. */
    public SearchWords {
        words = List.copyOf(words);
    }

    /** The words of a search field. */
    public static SearchWords of(String typed) {
        return new SearchWords(
                WORD.matcher(key(typed)).results().map(MatchResult::group).toList());
    }

    /** The form in which a text is searched. */
    public static String key(String text) {
        return ACCENTS.matcher(Normalizer.normalize(text, Normalizer.Form.NFKD))
                .replaceAll("")
                .toLowerCase(Locale.ROOT);
    }

    /** Whether a {@link #key} holds every word. */
    public boolean areIn(String key) {
        for (String word : words) {
            if (!key.contains(word)) {
                return false;
            }
        }
        return true;
    }
}
