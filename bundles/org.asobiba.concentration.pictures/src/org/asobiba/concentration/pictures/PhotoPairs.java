package org.asobiba.concentration.pictures;

import java.util.regex.Pattern;
import org.asobiba.concentration.model.deck.CardFace;
import org.asobiba.concentration.model.deck.DeckLimits;
import org.asobiba.concentration.model.deck.FacePicture;
import org.asobiba.concentration.model.deck.FaceText;
import org.asobiba.concentration.model.deck.Pair;
import org.asobiba.concentration.pictures.lists.Furigana;

/** The ways to make a pair of an imported photo. */
public enum PhotoPairs {
    /** The photo is on both cards. */
    TWINS,
    /** Its file's name is on the second card: {@code 03_polar_bear.jpg} gives "polar bear". */
    NAMED;

    /** A number that only keeps files in order. Without its leading zero or its dot it is a word, as in "3 cats". */
    private static final Pattern ORDER = Pattern.compile("^(0\\d+[ _.-]+|\\d+(_|\\. ))(?=\\D)");

    /** @param photo as {@link DeckStore#addPhoto} gives it */
    public Pair pair(FacePicture.Photo photo) {
        CardFace face = CardFace.of(photo);
        Furigana name =
                Furigana.of(ORDER.matcher(photo.description()).replaceFirst("").replace('_', ' '));
        CardFace words = CardFace.of(FaceText.cut(name.text(), DeckLimits.TEXT))
                .withReading(FaceText.cut(name.reading(), DeckLimits.READING));
        return Pair.of(face, this == TWINS || words.isBlank() ? face : words);
    }
}
