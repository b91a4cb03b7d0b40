package org.asobiba.concentration.model;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.asobiba.core.Dice;

/**
 * Which of its pair's two faces each card shows. The rules never ask: any cards of one pair match.
 *
 * @param second for each card, whether it shows the second face. Without any, all cards show the first.
 * @param twoBacks whether the backs show it
 */
public record Sides(List<Boolean> second, boolean twoBacks) {
    public static final Sides NONE = new Sides(List.of(), false);

    public Sides {
        second = List.copyOf(second);
    }

    /**
     * Gives each pair's cards the first face, the second, the first and so on, in a random order. So the sides of the
     * whole board tell nothing but that a card's partner is on the other side.
     *
     * @param faces of every card
     * @param twoBacks what the deck asks for. It holds only with two cards of each pair: of four, two alike match too.
     */
    public static Sides deal(List<Integer> faces, boolean twoBacks, Dice dice) {
        List<Boolean> second = new ArrayList<>(Collections.nCopies(faces.size(), false));
        int[] given = new int[faces.size()];
        for (int card : dice.shuffled(IntStream.range(0, faces.size()).boxed().toList())) {
            second.set(card, given[faces.get(card)]++ % 2 == 1);
        }
        return new Sides(second, twoBacks && given[0] == 2);
    }

    public boolean isSecond(int card) {
        return card < second.size() && second.get(card);
    }

    public boolean hasSecondBack(int card) {
        return twoBacks && isSecond(card);
    }

    /** The face-down cards whose backs do not rule them out as the next pick. */
    public List<Integer> worthPicking(PublicState view) {
        List<Integer> picked = view.turn().picked();
        if (!twoBacks || picked.isEmpty()) {
            return view.faceDown();
        }
        List<Integer> others = view.faceDown().stream()
                .filter(card -> isSecond(card) != isSecond(picked.get(0)))
                .toList();
        // There are none only in a save whose sides were edited by hand.
        return others.isEmpty() ? view.faceDown() : others;
    }
}
