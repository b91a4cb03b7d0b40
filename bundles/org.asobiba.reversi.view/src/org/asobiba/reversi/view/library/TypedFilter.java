package org.asobiba.reversi.view.library;

import java.util.Optional;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.study.library.GameFilter;
import org.asobiba.reversi.study.library.SearchWords;
import org.asobiba.reversi.study.library.YearRange;

/** The search fields as they stand, before they are checked. */
record TypedFilter(String player, Optional<DiscColour> colour, String opponent, String event, String years) {
    /** Refuses years that cannot be read with a {@link BadInput}. */
    GameFilter parse() {
        return new GameFilter(
                SearchWords.of(player),
                colour,
                SearchWords.of(opponent),
                SearchWords.of(event),
                YearRange.parse(years));
    }
}
