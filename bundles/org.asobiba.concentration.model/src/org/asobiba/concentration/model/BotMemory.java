package org.asobiba.concentration.model;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.asobiba.core.Dice;

/** The cards that a computer keeps in mind. It learns only from picks, and once full ignores new cards until one of its own is taken. */
final class BotMemory {
    private final int slots;
    private final Map<Integer, Integer> faceByCard = new LinkedHashMap<>();
    private final Deque<CardEvent.Opened> latestFirst = new ArrayDeque<>();

    BotMemory(int slots) {
        this.slots = slots;
    }

    void observe(CardEvent event) {
        if (event instanceof CardEvent.Opened opened) {
            latestFirst.push(opened);
        } else if (event instanceof CardEvent.Matched matched) {
            matched.cards().forEach(faceByCard::remove);
            latestFirst.clear();
        } else if (event instanceof CardEvent.Missed || event instanceof CardEvent.TimedOut) {
            for (CardEvent.Opened opened : latestFirst) {
                if (faceByCard.size() < slots) {
                    faceByCard.putIfAbsent(opened.card(), opened.face());
                }
            }
            latestFirst.clear();
        }
    }

    boolean holds(int card) {
        return faceByCard.containsKey(card);
    }

    /** The remembered cards of a face. */
    List<Integer> cardsOf(int face) {
        List<Integer> cards = new ArrayList<>();
        faceByCard.forEach((card, itsFace) -> {
            if (itsFace == face) {
                cards.add(card);
            }
        });
        return cards;
    }

    /** The next card of a match that memory alone can complete. */
    Optional<Integer> sureCard(PublicState view) {
        List<Integer> picked = view.turn().picked();
        int needed = view.settings().board().matchSize() - picked.size();
        for (int face : faceByCard.values()) {
            if (picked.stream().allMatch(card -> view.face(card).orElseThrow() == face)) {
                List<Integer> known = cardsOf(face);
                known.removeAll(picked);
                if (known.size() >= needed) {
                    // Part of the match may lie in a mismatch that only this pick will close.
                    return known.stream()
                            .filter(card -> view.face(card).isEmpty())
                            .findFirst();
                }
            }
        }
        return Optional.empty();
    }

    /** One of these cards that is not remembered; any of them if all are. */
    Optional<Integer> unknownCard(List<Integer> faceDown, Dice dice) {
        List<Integer> unknown = faceDown.stream().filter(card -> !holds(card)).toList();
        return dice.pick(unknown.isEmpty() ? faceDown : unknown);
    }
}
