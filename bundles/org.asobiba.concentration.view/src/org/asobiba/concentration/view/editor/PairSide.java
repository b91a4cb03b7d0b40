package org.asobiba.concentration.view.editor;

import java.util.function.UnaryOperator;
import org.asobiba.concentration.model.deck.CardFace;
import org.asobiba.concentration.model.deck.Pair;
import org.asobiba.core.text.Text;

/** One of the two cards of a pair. */
enum PairSide {
    FIRST,
    SECOND;

    CardFace of(Pair pair) {
        return this == FIRST ? pair.first() : pair.second();
    }

    Pair change(Pair pair, UnaryOperator<CardFace> change) {
        return this == FIRST
                ? pair.withFaces(change.apply(pair.first()), pair.second())
                : pair.withFaces(pair.first(), change.apply(pair.second()));
    }

    PairSide other() {
        return this == FIRST ? SECOND : FIRST;
    }

    Text label() {
        return EditorMessages.say(this == FIRST ? "side.first" : "side.second");
    }
}
