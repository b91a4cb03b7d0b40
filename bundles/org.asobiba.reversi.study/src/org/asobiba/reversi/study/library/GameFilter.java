package org.asobiba.reversi.study.library;

import java.util.Optional;
import org.asobiba.reversi.model.board.DiscColour;

/**
 * Which games are wanted, by what their records say of them.
 *
 * @param colour the side that the player had, if it matters
 */
public record GameFilter(
        SearchWords player, Optional<DiscColour> colour, SearchWords opponent, SearchWords event, YearRange years) {
    /** Every game. */
    public static final GameFilter ALL =
            new GameFilter(SearchWords.ANY, Optional.empty(), SearchWords.ANY, SearchWords.ANY, YearRange.ANY);
}
