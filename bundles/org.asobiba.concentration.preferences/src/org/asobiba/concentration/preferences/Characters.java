package org.asobiba.concentration.preferences;

import java.text.Normalizer;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Reads a list of characters as a person sees them, so that an emoji or a kana with its mark counts once. */
public final class Characters {
    private static final Pattern CLUSTER = Pattern.compile("\\X");

    /** What people put between the items of a list, and what would leave a card blank. */
    private static final Pattern NOT_A_FACE = Pattern.compile("[\\p{Z}\\p{Cf}\\p{InVariation_Selectors},，、]+");

    /** These choose between the plain and the coloured form of one emoji. */
    private static final Pattern PRESENTATION = Pattern.compile("[\\x{FE0E}\\x{FE0F}]");

    private Characters() {}

    /** Each character that can be a face, in order. */
    public static List<String> split(String text) {
        return CLUSTER.matcher(Normalizer.normalize(text, Normalizer.Form.NFC))
                .results()
                .map(MatchResult::group)
                .filter(NOT_A_FACE.asMatchPredicate().negate())
                .toList();
    }

    /** The first character that would look like an earlier one on a card, as Ａ does like A. */
    static Optional<String> repeated(List<String> characters) {
        Set<String> seen = new HashSet<>();
        for (String character : characters) {
            if (!seen.add(PRESENTATION.matcher(usualWidth(character)).replaceAll(""))) {
                return Optional.of(character);
            }
        }
        return Optional.empty();
    }

    private static String usualWidth(String character) {
        boolean otherWidth = Character.UnicodeBlock.HALFWIDTH_AND_FULLWIDTH_FORMS.equals(
                Character.UnicodeBlock.of(character.codePointAt(0)));
        return otherWidth ? Normalizer.normalize(character, Normalizer.Form.NFKC) : character;
    }
}
