package org.asobiba.concentration.model.deck;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.asobiba.core.Dice;

/** Draws the pairs of one game from a whole deck. No two of them share a face, so there may be fewer than are wanted. */
public final class PairDraw {
    private static final int MAX_WEIGHT = 5;

    private PairDraw() {}

    /** With the same dice, a smaller draw is the start of a larger one. */
    public static List<Pair> atRandom(List<Pair> deck, int wanted, Dice dice) {
        return withoutSharedFaces(dice.shuffled(deck), wanted);
    }

    /**
     * Gives up to half of the places to pairs in which any of these people is weak, the often missed ones more often. The
     * rest are drawn at random.
     */
    public static List<Pair> forPractice(List<Pair> deck, int wanted, List<Map<String, String>> records, Dice dice) {
        List<Pair> tickets = new ArrayList<>();
        for (Pair pair : deck) {
            records.stream()
                    .map(record -> PairRecord.of(pair.id(), record))
                    .filter(record -> record.knowledge() == PairRecord.Knowledge.WEAK)
                    .forEach(
                            record -> tickets.addAll(Collections.nCopies(Math.min(record.misses(), MAX_WEIGHT), pair)));
        }
        List<Pair> weak = atRandom(tickets, (wanted + 1) / 2, dice);
        return withoutSharedFaces(
                Stream.concat(weak.stream(), dice.shuffled(deck).stream()).toList(), wanted);
    }

    private static List<Pair> withoutSharedFaces(List<Pair> inOrder, int wanted) {
        List<Pair> drawn = new ArrayList<>();
        Set<String> looks = new HashSet<>();
        for (int at = 0; at < inOrder.size() && drawn.size() < wanted; at++) {
            List<String> own = inOrder.get(at).faces().map(CardFace::look).toList();
            if (own.stream().noneMatch(looks::contains)) {
                looks.addAll(own);
                drawn.add(inOrder.get(at));
            }
        }
        return drawn;
    }
}
