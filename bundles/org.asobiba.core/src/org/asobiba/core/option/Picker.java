package org.asobiba.core.option;

import java.util.List;
import org.asobiba.core.text.Text;

/**
 * Something to choose before a game, such as the deck. It is shown as a row of pictures with words under them.
 *
 * @param key tells the game's view what to draw
 * @param title a word or two
 * @param items in the order shown
 */
public record Picker(String key, Text title, List<Item> items) {
    /** The key of the row of levels, which the platform adds. */
    public static final String LEVEL = "level";

    /** Copies the items. */
    public Picker {
        items = List.copyOf(items);
    }

    /**
     * One picture to tap.
     *
     * @param label a word or two
     * @param values what tapping it sets
     */
    public record Item(Text label, Preset values) {}
}
