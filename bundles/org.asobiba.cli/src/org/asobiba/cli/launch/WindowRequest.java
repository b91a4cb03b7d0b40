package org.asobiba.cli.launch;

import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.asobiba.core.Game;
import org.asobiba.core.option.OptionSheet;
import org.asobiba.core.option.Options;
import org.asobiba.core.platform.OptionTexts;
import org.asobiba.storage.PersonId;

/** What a launch asks the window to show. It has been checked against the games of the process that made it. */
public sealed interface WindowRequest {
    /** Nothing in particular. */
    record Home() implements WindowRequest {}

    /** A sound save, or a file of another kind that a plug-in may know. The path is absolute. */
    record OpenFile(Path file) implements WindowRequest {}

    /** A command has changed the list of people. The window shows that without coming forward. */
    record PeopleChanged() implements WindowRequest {}

    /** A game as it was left, or a new one if none is in progress; for the given person or else whoever is current. */
    record Continue(String gameId, Optional<PersonId> person) implements WindowRequest {}

    /** A new game, for the given person or else for whoever is current. */
    record Play(
            String gameId,
            Optional<String> level,
            OptionalLong seed,
            Map<String, String> sets,
            Optional<PersonId> person)
            implements WindowRequest {
        public Play {
            sets = Collections.unmodifiableMap(new LinkedHashMap<>(sets));
        }

        public Play(String gameId, Optional<String> level, OptionalLong seed, Map<String, String> sets) {
            this(gameId, level, seed, sets, Optional.empty());
        }

        public Play playedBy(PersonId chosen) {
            return new Play(gameId, level, seed, sets, Optional.of(chosen));
        }

        /**
         * The given options, moved to the level with the player's handicaps kept, and with the values set.
         *
         * @throws BadInput if they do not fit the game
         */
        public Options options(Game<?, ?, ?> game, Options start) {
            OptionSheet sheet = game.sheet();
            Options base = level.map(key -> sheet.atStep(start, key)).orElse(start);
            for (String key : sets.keySet()) {
                base = OptionTexts.read(sheet, base, game.clearedBy(key).texts());
            }
            return OptionTexts.checked(game, withSets(sheet, base));
        }

        /** The given options with the values set. Each value is checked by itself, but not against the others. */
        public Options withSets(OptionSheet sheet, Options start) {
            return OptionTexts.read(sheet, start, sets);
        }
    }
}
