package org.asobiba.testkit;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.asobiba.core.Game;
import org.asobiba.core.Player;
import org.asobiba.core.option.Kind;
import org.asobiba.core.option.Option;
import org.asobiba.core.option.Options;
import org.asobiba.core.option.Picker;
import org.asobiba.core.option.Preset;

/** Checks what a game declares for setting the table and for its ladder: stars, pickers, opponents and handicaps. */
record TableCheck(Game<?, ?, ?> game, List<Options> allOptions) {
    private static final int MAX_STARS = 3;
    private static final int MAX_SCORE_TRIED = 1000;
    private static final int POINTS_FOR_A_WIN = 2;

    void run() {
        game.sheet().levels().forEach(level -> checkStars(level.key()));
        for (Options options : allOptions) {
            checkSeatOptions(game.players(options).size());
            if (declares("pickers")) {
                checkPickers(options);
            }
            if (declares("withPlayers")) {
                checkWithPlayers(options);
            }
        }
    }

    /** The inherited methods are the platform's to test, and a game that is older than they are never chose them. */
    private boolean declares(String name) {
        return Stream.of(game.getClass().getMethods())
                .anyMatch(method -> method.getName().equals(name) && method.getDeclaringClass() != Game.class);
    }

    private void checkStars(String level) {
        for (int score = 0; score <= (game.hasScore() ? MAX_SCORE_TRIED : POINTS_FOR_A_WIN); score++) {
            for (boolean won : new boolean[] {false, true}) {
                int stars = game.stars(level, score, won);
                assertTrue(0 <= stars && stars <= MAX_STARS, stars + " stars for a score of " + score + " at " + level);
            }
        }
    }

    private void checkPickers(Options options) {
        Set<String> keys = new HashSet<>(Set.of(Picker.LEVEL));
        for (Picker picker : game.pickers(options)) {
            assertTrue(keys.add(picker.key()), "the picker key " + picker.key() + " is taken");
            assertFalse(picker.items().isEmpty(), "the picker " + picker.key() + " has no items");
            assertDoesNotThrow(
                    () -> LabelCheck.assertReadable(picker.title()), "the title of the picker " + picker.key());
            Set<Options> results = new HashSet<>();
            for (Picker.Item item : picker.items()) {
                String name = "the item " + item.values().texts() + " of the picker " + picker.key();
                assertDoesNotThrow(() -> LabelCheck.assertReadable(item.label()), "the label of " + name);
                Options chosen = assertDoesNotThrow(() -> apply(item.values(), options), name);
                assertTrue(results.add(chosen), name + " sets the same as an earlier one");
            }
        }
    }

    private Options apply(Preset preset, Options options) {
        Options result = options;
        for (Map.Entry<String, String> value : preset.texts().entrySet()) {
            result = result.withText(game.sheet().option(value.getKey()), value.getValue());
        }
        return result;
    }

    private void checkWithPlayers(Options options) {
        assertTrue(
                game.withPlayers(game.players(options), options).isPresent(),
                "withPlayers refuses the players who already sit at " + options);
        for (Options other : allOptions) {
            List<Player> wanted = game.players(other);
            game.withPlayers(wanted, options).ifPresent(seated -> {
                assertEquals(wanted, game.players(seated), "withPlayers is not the reverse of players");
                assertDoesNotThrow(() -> game.rules(seated), "withPlayers gives options that do not go together");
            });
        }
    }

    private void checkSeatOptions(int seats) {
        List<String> known = game.sheet().options().stream().map(Option::key).toList();
        Set<String> used = new HashSet<>();
        for (int seat = 0; seat < seats; seat++) {
            assertEquals(kindsAt(0), kindsAt(seat), "seatOptions differ in kind or range between seats 0 and " + seat);
            for (Option<?> option : game.seatOptions(seat)) {
                assertTrue(known.contains(option.key()), "the seat option " + option + " is not on the sheet");
                assertTrue(used.add(option.key()), "the seat option " + option + " belongs to two seats");
            }
        }
    }

    private List<Kind<?>> kindsAt(int seat) {
        return game.seatOptions(seat).stream().<Kind<?>>map(Option::kind).toList();
    }
}
