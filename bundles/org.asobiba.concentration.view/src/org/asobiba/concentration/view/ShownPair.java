package org.asobiba.concentration.view;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.asobiba.concentration.model.deck.CardFace;
import org.asobiba.concentration.model.deck.MediaId;
import org.asobiba.concentration.model.deck.Pair;
import org.asobiba.concentration.view.deck.Face;
import org.asobiba.concentration.view.deck.FacePainter;
import org.eclipse.swt.graphics.ImageData;

/**
 * A pair that is ready to be drawn.
 *
 * @param source the pair in its deck, unless the faces are classic ones
 */
record ShownPair(Face first, Face second, Optional<Pair> source) {
    /** Longer words want a card that lies on its side. */
    private static final int MAX_UPRIGHT_TEXT = 4;

    static ShownPair twins(Face face) {
        return new ShownPair(face, face, Optional.empty());
    }

    /** Unless its faces are alike, each has a frame in the colour of its side. */
    static ShownPair of(Pair pair, Function<MediaId, ImageData> photos) {
        List<Face> faces = pair.faces()
                .map(face -> new FacePainter(face, face.photo().map(photo -> photos.apply(photo.id()))).face())
                .toList();
        return pair.isTwins()
                ? new ShownPair(faces.get(0), faces.get(1), Optional.of(pair))
                : new ShownPair(
                        CardArt.framed(faces.get(0), false), CardArt.framed(faces.get(1), true), Optional.of(pair));
    }

    String note() {
        return source.map(Pair::note).orElse("");
    }

    Optional<MediaId> sound(boolean ofSecond) {
        return source.map(ofSecond ? Pair::second : Pair::first).flatMap(CardFace::sound);
    }

    boolean isWordy() {
        return source.stream().flatMap(Pair::faces).anyMatch(face -> face.text().length() > MAX_UPRIGHT_TEXT);
    }
}
