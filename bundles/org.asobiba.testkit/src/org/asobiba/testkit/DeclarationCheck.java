package org.asobiba.testkit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.asobiba.core.Game;
import org.asobiba.core.match.Match;
import org.asobiba.core.match.MatchContext;
import org.asobiba.core.match.Setup;
import org.asobiba.core.option.Level;
import org.asobiba.core.option.Option;
import org.asobiba.core.option.OptionSheet;
import org.asobiba.core.option.Options;

/** Checks a game's id, options, levels and seats. */
record DeclarationCheck(Game<?, ?, ?> game) {
    void run() {
        assertTrue(game.id().matches("[a-z0-9][a-z0-9-]{0,39}"), "not a game id: " + game.id());
        OptionSheet sheet = game.sheet();
        assertDistinct(sheet.options().stream().map(Option::key).toList());
        assertDistinct(sheet.levels().stream().map(Level::key).toList());
        for (Level level : sheet.levels()) {
            Options options = sheet.atLevel(Options.NONE, level.key());
            assertEquals(level.key(), sheet.levelOf(options), "two levels have the same values");
            for (Option<?> option : sheet.options()) {
                assertEquals(
                        level.values().text(option),
                        options.text(option),
                        "level " + level.key() + " sets " + option + ", whose role is not LEVEL");
            }
            // Starting a match makes the level's own bots, so an unknown name fails here.
            Match<?, ?, ?> match = Match.start(Setup.seeded(game, options, 0, false), MatchContext.TIMELESS);
            assertTrue(match.setup().rules().tickLength().toNanos() > 0, "a tick must take time");
        }
    }

    private static void assertDistinct(List<String> keys) {
        assertEquals(keys.stream().distinct().toList(), keys, "a key is used twice");
    }
}
