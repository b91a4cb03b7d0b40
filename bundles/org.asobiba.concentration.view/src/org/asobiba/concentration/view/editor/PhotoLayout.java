package org.asobiba.concentration.view.editor;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.asobiba.concentration.model.deck.CardFace;
import org.asobiba.concentration.model.deck.FacePicture;
import org.asobiba.concentration.model.deck.Pair;
import org.asobiba.concentration.model.deck.PairDeck;
import org.asobiba.concentration.pictures.PhotoPairs;

/** How imported pictures become pairs. */
record PhotoLayout(OtherCard other, FacePicture.Framing framing) {
    /** Names that cameras and screenshots give, such as IMG_0412 or 2026-04-01 10.15.30. */
    private static final Pattern AUTOMATIC = Pattern.compile("(?is).*\\d{4}.*|(img|image|photo|pict?)[ _(-]*\\d*\\)?");

    /** Files that somebody named are taken for a word game, and shown whole. A camera's are taken for snapshots. */
    static PhotoLayout suggestedFor(List<FacePicture.Photo> photos) {
        long automatic = photos.stream()
                .filter(photo -> AUTOMATIC.matcher(photo.description()).matches())
                .count();
        return 2 * automatic > photos.size()
                ? new PhotoLayout(OtherCard.SAME, FacePicture.Framing.CROPPED)
                : new PhotoLayout(OtherCard.FILE_NAME, FacePicture.Framing.WHOLE);
    }

    /** Frames the photos on both cards of a pair. */
    static Pair framed(Pair pair, FacePicture.Framing framing) {
        return pair.withFaces(framed(pair.first(), framing), framed(pair.second(), framing));
    }

    static CardFace framed(CardFace face, FacePicture.Framing framing) {
        return face.photo()
                .map(photo -> face.withPicture(Optional.of(photo.framed(framing))))
                .orElse(face);
    }

    PairDeck deck(String name, List<FacePicture.Photo> photos) {
        return PairDeck.of(
                name, photos.stream().map(photo -> pair(photo.framed(framing))).toList());
    }

    private Pair pair(FacePicture.Photo photo) {
        return switch (other) {
            case FILE_NAME -> PhotoPairs.NAMED.pair(photo);
            case SAME -> PhotoPairs.TWINS.pair(photo);
            case EMPTY -> Pair.of(CardFace.of(photo), CardFace.BLANK);
        };
    }

    /** What the second card shows. */
    enum OtherCard {
        FILE_NAME,
        SAME,
        /** To be typed in the editor. */
        EMPTY
    }
}
