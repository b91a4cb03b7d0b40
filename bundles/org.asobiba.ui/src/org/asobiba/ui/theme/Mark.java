package org.asobiba.ui.theme;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.asobiba.ui.draw.Box;

/**
 * One thing that was drawn.
 *
 * @param look equal for marks that give the same pixels
 * @param bounds holds every pixel that it can touch
 */
record Mark(Object look, Box bounds) {
    /** The boxes in which two frames differ. */
    static List<Box> differences(List<Mark> before, List<Mark> after) {
        // Marks are paired in order, so two that change places count as changed.
        Map<Mark, Deque<Integer>> places = new HashMap<>();
        for (int index = 0; index < before.size(); index++) {
            places.computeIfAbsent(before.get(index), mark -> new ArrayDeque<>())
                    .add(index);
        }
        List<Box> changed = new ArrayList<>();
        int next = 0;
        for (Mark mark : after) {
            int place = take(places.getOrDefault(mark, new ArrayDeque<>()), next);
            if (place < 0) {
                changed.add(mark.bounds());
            } else {
                before.subList(next, place).forEach(gone -> changed.add(gone.bounds()));
                next = place + 1;
            }
        }
        before.subList(next, before.size()).forEach(gone -> changed.add(gone.bounds()));
        return changed;
    }

    private static int take(Deque<Integer> places, int least) {
        while (!places.isEmpty()) {
            int place = places.remove();
            if (place >= least) {
                return place;
            }
        }
        return -1;
    }
}
