package org.asobiba.concentration.model.deck;

import java.util.List;

/**
 * A named list of pairs. While it is edited it may be unnamed, empty or past a limit: the store checks it when it is
 * saved.
 *
 * @param twoBacks whether first and second faces have different backs, so that a player opens one of each
 */
public record PairDeck(String name, List<Pair> pairs, boolean twoBacks) {
    public PairDeck {
        pairs = List.copyOf(pairs);
    }

    /** A deck with two backs unless all its pairs are twins. */
    public static PairDeck of(String name, List<Pair> pairs) {
        return new PairDeck(name, pairs, !pairs.stream().allMatch(Pair::isTwins));
    }

    public PairDeck withName(String other) {
        return new PairDeck(other, pairs, twoBacks);
    }

    public PairDeck withPairs(List<Pair> others) {
        return new PairDeck(name, others, twoBacks);
    }

    public PairDeck withTwoBacks(boolean different) {
        return new PairDeck(name, pairs, different);
    }

    /** Its different photos, in order. */
    public List<MediaId> photos() {
        return pairs.stream()
                .flatMap(Pair::faces)
                .flatMap(face -> face.photo().stream())
                .map(FacePicture.Photo::id)
                .distinct()
                .toList();
    }

    /** Its different photos and sounds, in order. */
    public List<MediaId> media() {
        return pairs.stream()
                .flatMap(Pair::faces)
                .flatMap(CardFace::media)
                .distinct()
                .toList();
    }
}
