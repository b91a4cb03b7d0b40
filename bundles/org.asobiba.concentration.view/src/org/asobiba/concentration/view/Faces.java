package org.asobiba.concentration.view;

import java.util.List;
import java.util.Optional;
import org.asobiba.concentration.model.Sides;
import org.asobiba.concentration.model.deck.MediaId;
import org.asobiba.concentration.view.deck.Face;

/** What the cards of one game show. The faces of a player's own deck arrive once they have loaded. */
final class Faces {
    private final Sides sides;
    private List<ShownPair> pairs;

    Faces(List<Face> classic) {
        this(classic.stream().map(ShownPair::twins).toList(), Sides.NONE);
    }

    Faces(List<ShownPair> pairs, Sides sides) {
        this.pairs = pairs;
        this.sides = sides;
    }

    void replace(List<ShownPair> loaded) {
        pairs = loaded;
    }

    Sides sides() {
        return sides;
    }

    /** What the card at a place shows, given the face that the rules know it by. */
    Face get(int face, int card) {
        return sides.isSecond(card) ? pairs.get(face).second() : pairs.get(face).first();
    }

    Optional<MediaId> sound(int face, int card) {
        return pairs.get(face).sound(sides.isSecond(card));
    }

    String note(int face) {
        return pairs.get(face).note();
    }

    boolean hasNotes() {
        return pairs.stream().anyMatch(pair -> !pair.note().isEmpty());
    }

    boolean isWordy() {
        return pairs.stream().anyMatch(ShownPair::isWordy);
    }
}
