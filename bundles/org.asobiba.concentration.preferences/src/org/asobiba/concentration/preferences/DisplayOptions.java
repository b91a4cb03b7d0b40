package org.asobiba.concentration.preferences;

import java.util.List;
import org.asobiba.core.option.Option;

/**
 * The options of one game that only its view reads. The rules are equal whatever they say, so a change shows at once.
 * Pictures come first, then the player's own characters if there are any, and otherwise the deck.
 *
 * @param names what was typed for each seat, from the first, as far as the game has such options
 */
public record DisplayOptions(Option<Deck> deck, List<Option<String>> names) {
    /** The name of a deck of the player's own pictures, or empty. */
    public static final Option<String> PICTURES =
            Option.line("pictures", "", 60).as(Option.Role.PERSONAL);

    /** Solo's own faces, with room for 26 of the longest emoji. A level clears it, because it has to fit the board. */
    public static final Option<String> CHARACTERS = Option.line("characters", "", 400);

    public DisplayOptions {
        names = List.copyOf(names);
    }
}
