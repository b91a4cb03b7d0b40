package org.asobiba.ui.theme;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.asobiba.ui.draw.Box;

/**
 * One drawing call in a recorded frame. Comparing those of two frames shows what has to be repainted.
 *
 * @param look equal for calls that give the same pixels
 * @param bounds holds every pixel that it can touch
 */
record DrawCall(Object look, Box bounds) {
    /** The boxes in which two frames differ. */
    static List<Box> differences(List<DrawCall> before, List<DrawCall> after) {
        // Most of a frame is as it was, and comparing in step is much quicker than looking each call up.
        int shorter = Math.min(before.size(), after.size());
        int head = 0;
        while (head < shorter && before.get(head).equals(after.get(head))) {
            head++;
        }
        int tail = 0;
        while (head + tail < shorter
                && before.get(before.size() - 1 - tail).equals(after.get(after.size() - 1 - tail))) {
            tail++;
        }
        return unmatched(before.subList(head, before.size() - tail), after.subList(head, after.size() - tail));
    }

    private static List<Box> unmatched(List<DrawCall> before, List<DrawCall> after) {
        // Calls are matched in drawing order: if two shapes swap which is on top, that area is repainted too.
        Map<DrawCall, Deque<Integer>> places = new HashMap<>();
        for (int index = 0; index < before.size(); index++) {
            places.computeIfAbsent(before.get(index), drawCall -> new ArrayDeque<>())
                    .add(index);
        }
        List<Box> changed = new ArrayList<>();
        int next = 0;
        for (DrawCall drawCall : after) {
            int place = take(places.getOrDefault(drawCall, new ArrayDeque<>()), next);
            if (place < 0) {
                changed.add(drawCall.bounds());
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
