package org.asobiba.akeome.model;

import java.text.Normalizer;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** A row of letters. A letter is what a person sees as one, so an emoji or a kana with a combining mark counts once. */
public record Word(List<String> letters) {
    private static final Pattern LETTER = Pattern.compile("\\X");
    private static final Pattern UNSEEN = Pattern.compile("[\\p{Z}\\u200B\\uFEFF]");

    /** Copies the letters. */
    public Word {
        letters = List.copyOf(letters);
    }

    /** The letters of a text, without its spaces. */
    public static Word of(String text) {
        String composed = Normalizer.normalize(UNSEEN.matcher(text).replaceAll(""), Normalizer.Form.NFC);
        return new Word(
                LETTER.matcher(composed).results().map(MatchResult::group).toList());
    }

    /** The number of letters. */
    public int length() {
        return letters.size();
    }

    /** The letter at a position. */
    public String letter(int position) {
        return letters.get(position);
    }

    /** The first position that holds the same letter. Balls carry this, so that equal letters are equal balls. */
    public int firstLike(int position) {
        return letters.indexOf(letters.get(position));
    }
}
