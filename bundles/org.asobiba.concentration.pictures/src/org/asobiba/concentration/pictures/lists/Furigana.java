package org.asobiba.concentration.pictures.lists;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.asobiba.concentration.model.deck.CardFace;
import org.asobiba.concentration.model.deck.DeckLimits;
import org.asobiba.concentration.model.deck.FaceText;

/**
 * Words with their reading in brackets, as Anki writes them: {@code 山[やま]}, or {@code 日本[にほん]の 山[やま]}.
 *
 * @param reading of the whole text, or empty
 */
public record Furigana(String text, String reading) {
    private static final Pattern RUN =
            Pattern.compile(" ?([\\p{IsHan}々〆ヶ]{1,80}+)[\\[《]([\\p{IsHiragana}\\p{IsKatakana}ー]{1,160})[\\]》]");

    /** A reading for all the words that stand before it. A space sets it apart from one for the last kanji alone. */
    private static final Pattern WHOLE =
            Pattern.compile("(.{1,80}) \\[([\\p{IsHiragana}\\p{IsKatakana}ー 、。]{1,160})\\]");

    /** One word with kana in it, like 食べ物[たべもの]. The reading is the whole word's if it has those kana too. */
    private static final Pattern WORD =
            Pattern.compile("((?=.*\\p{IsHan})[\\p{IsHan}々\\p{IsHiragana}]{1,8})\\[(\\p{IsHiragana}{1,24})\\]");

    public static Furigana of(String written) {
        if (written.indexOf('[') < 0 && written.indexOf('《') < 0) {
            return new Furigana(written, "");
        }
        Matcher whole = WHOLE.matcher(written);
        if (whole.matches()) {
            return new Furigana(whole.group(1), whole.group(2));
        }
        Matcher word = WORD.matcher(written);
        if (word.matches() && word.group(2).matches(word.group(1).replaceAll("[\\p{IsHan}々]+", ".+"))) {
            return new Furigana(word.group(1), word.group(2));
        }
        return RUN.matcher(written).find()
                ? new Furigana(
                        RUN.matcher(written).replaceAll("$1"),
                        RUN.matcher(written).replaceAll("$2"))
                : new Furigana(written, "");
    }

    boolean fits() {
        return FaceText.length(text) <= DeckLimits.TEXT && FaceText.length(reading) <= DeckLimits.READING;
    }

    CardFace face() {
        return CardFace.of(text).withReading(reading);
    }
}
