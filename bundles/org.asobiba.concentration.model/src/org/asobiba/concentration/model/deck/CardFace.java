package org.asobiba.concentration.model.deck;

import java.text.Normalizer;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What one card shows. Its words are made {@link FaceText#tidy tidy}, and words past {@link DeckLimits} are an {@link
 * IllegalArgumentException}.
 *
 * @param text may be empty
 * @param reading the whole text in kana, to be set above it, or empty
 * @param sound a WAV file in the deck store
 */
public record CardFace(String text, String reading, Optional<FacePicture> picture, Optional<MediaId> sound) {
    /** A face that is still to be filled in. Only a draft may hold one. */
    public static final CardFace BLANK = of("");

    public CardFace {
        text = FaceText.within(text, DeckLimits.TEXT);
        reading = FaceText.within(reading, DeckLimits.READING);
    }

    public static CardFace of(String text) {
        return new CardFace(text, "", Optional.empty(), Optional.empty());
    }

    public static CardFace of(FacePicture picture) {
        return new CardFace("", "", Optional.of(picture), Optional.empty());
    }

    public CardFace withText(String other) {
        return new CardFace(other, reading, picture, sound);
    }

    public CardFace withReading(String other) {
        return new CardFace(text, other, picture, sound);
    }

    public CardFace withPicture(Optional<FacePicture> other) {
        return new CardFace(text, reading, other, sound);
    }

    public CardFace withSound(Optional<MediaId> other) {
        return new CardFace(text, reading, picture, other);
    }

    /** Whether there is nothing to see. A sound alone makes no face: the sound may be off. */
    public boolean isBlank() {
        return text.isEmpty() && picture.isEmpty();
    }

    public Optional<FacePicture.Photo> photo() {
        return picture.filter(FacePicture.Photo.class::isInstance).map(FacePicture.Photo.class::cast);
    }

    /** Its photo and its sound. */
    public Stream<MediaId> media() {
        return Stream.concat(photo().map(FacePicture.Photo::id).stream(), sound.stream());
    }

    /**
     * Equal for faces that a player would take for the same. Width and spaces do not count, so １２ looks like 12. Case
     * does, because A and a make a pair. A reading or a sound does not, because either is easily missed.
     */
    public String look() {
        return picture.map(FacePicture::key).orElse("") + " "
                + Normalizer.normalize(text, Normalizer.Form.NFKC).replace(" ", "");
    }

    public boolean looksLike(CardFace other) {
        return look().equals(other.look());
    }
}
