package org.asobiba.concentration.model.deck;

import java.util.UUID;
import java.util.regex.Pattern;

/**
 * Names a pair for as long as it exists: through edits and reordering, and through its deck's renaming, copying or
 * export. It is unique among all decks, so a person's misses can be kept by it alone.
 *
 * @param key up to 100 characters without a space. A built-in pair's starts with its deck's key, as in {@code times/3x4}.
 */
public record PairId(String key) {
    private static final Pattern KEY = Pattern.compile("[^\\p{C}\\p{Z}]{1,100}");

    public PairId {
        if (!KEY.matcher(key).matches()) {
            throw new IllegalArgumentException("Not a pair's id: " + key);
        }
    }

    /** The id of a new pair. */
    public static PairId random() {
        return new PairId(UUID.randomUUID().toString());
    }
}
