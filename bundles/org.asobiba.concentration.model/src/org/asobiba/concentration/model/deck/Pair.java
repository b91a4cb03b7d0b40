package org.asobiba.concentration.model.deck;

import java.util.stream.Stream;

/**
 * Two faces that match. They are equal in a deck of plain pictures.
 *
 * @param note shown when the pair is matched, or empty
 */
public record Pair(PairId id, CardFace first, CardFace second, String note) {
    public Pair {
        note = FaceText.within(note, DeckLimits.NOTE);
    }

    /** A new pair, with an id of its own and no note. */
    public static Pair of(CardFace first, CardFace second) {
        return new Pair(PairId.random(), first, second, "");
    }

    public Pair withFaces(CardFace newFirst, CardFace newSecond) {
        return new Pair(id, newFirst, newSecond, note);
    }

    public Pair withNote(String other) {
        return new Pair(id, first, second, other);
    }

    public Stream<CardFace> faces() {
        return Stream.of(first, second);
    }

    public boolean isComplete() {
        return !first.isBlank() && !second.isBlank();
    }

    /** Whether both cards look the same, as in the classic game. */
    public boolean isTwins() {
        return first.looksLike(second);
    }

    /** Whether the two must not be dealt together, as 3×4 = 12 and 2×6 = 12. Which side a face is on does not count. */
    public boolean sharesFaceWith(Pair other) {
        return faces().anyMatch(face -> other.faces().anyMatch(face::looksLike));
    }
}
