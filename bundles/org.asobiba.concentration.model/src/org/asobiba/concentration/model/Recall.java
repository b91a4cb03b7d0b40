package org.asobiba.concentration.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A turn that showed whether a player knows a pair: they opened one of its faces after its other face had been shown.
 * Luck, either way, shows nothing.
 *
 * @param event the place among the game's events at which it became clear
 * @param found whether they went on to the other face, and not to a wrong card
 */
public record Recall(int event, int seat, int face, boolean found) {
    /** All that a game's events hold, in order. */
    public static List<Recall> in(List<CardEvent> events, MemorySettings settings, Sides sides) {
        Watcher watcher = new Watcher(settings, sides);
        List<Recall> recalls = new ArrayList<>();
        for (int at = 0; at < events.size(); at++) {
            watcher.see(events.get(at), at).ifPresent(recalls::add);
        }
        return recalls;
    }

    private static final class Watcher {

        private final Sides sides;
        private final boolean allShown;
        private final Map<Integer, Integer> shownFaces = new HashMap<>();
        private final List<CardEvent.Opened> turn = new ArrayList<>();
        private final int[] left;

        Watcher(MemorySettings settings, Sides sides) {
            this.sides = sides;
            BoardSpec board = settings.board();
            allShown = !Reveal.NEVER.equals(settings.reveal());
            left = new int[board.faces()];
            Arrays.fill(left, board.copies());
        }

        Optional<Recall> see(CardEvent event, int at) {
            if (event instanceof CardEvent.Opened opened) {
                Optional<Recall> recall = turn.isEmpty() ? Optional.empty() : judge(opened, at);
                turn.add(opened);
                shownFaces.put(opened.card(), opened.face());
                return recall;
            }
            if (event instanceof CardEvent.Matched matched) {
                matched.cards().forEach(shownFaces::remove);
                left[matched.face()] -= matched.cards().size();
            }
            if (event instanceof CardEvent.Matched || event instanceof CardEvent.TurnPassed) {
                turn.clear();
            }
            return Optional.empty();
        }

        private Optional<Recall> judge(CardEvent.Opened next, int at) {
            CardEvent.Opened first = turn.get(0);
            int face = first.face();
            // Once a turn has a wrong card or both faces, its further cards say nothing more about the pair.
            if (turn.stream().anyMatch(open -> open.face() != face || differ(first.card(), open.card()))) {
                return Optional.empty();
            }
            boolean found = next.face() == face;
            boolean telling = found
                    ? differ(first.card(), next.card())
                            && (allShown || shownFaces.containsKey(next.card()))
                            && Arrays.stream(left).sum() > left[face]
                    : allShown
                            || shownFaces.entrySet().stream()
                                    .anyMatch(
                                            shown -> shown.getValue() == face && differ(first.card(), shown.getKey()));
            return telling ? Optional.of(new Recall(at, next.seat(), face, found)) : Optional.empty();
        }

        private boolean differ(int card, int other) {
            return sides.isSecond(card) != sides.isSecond(other);
        }
    }
}
