package org.asobiba.akeome.model;

import java.util.ArrayList;
import java.util.List;

/**
 * What the player has traced. It holds on to balls by their ids, so it follows them as they fall.
 *
 * @param linked the word under way
 * @param finished whole words, which turn gold in the next tick
 */
public record Trace(List<Integer> linked, List<List<Integer>> finished) {
    static final Trace NONE = new Trace(List.of(), List.of());

    /** Copies the lists. */
    public Trace {
        linked = List.copyOf(linked);
        finished = List.copyOf(finished);
    }

    /** Whether a ball belongs to a finished word. */
    public boolean hasUsed(int id) {
        return finished.stream().anyMatch(word -> word.contains(id));
    }

    Trace linking(List<Integer> ids) {
        return new Trace(ids, finished);
    }

    Trace finishing(List<Integer> word) {
        List<List<Integer>> words = new ArrayList<>(finished);
        words.add(List.copyOf(word));
        return new Trace(List.of(), words);
    }
}
