package org.asobiba.session;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.asobiba.core.Game;
import org.asobiba.core.Rules;
import org.asobiba.core.option.Option;
import org.asobiba.core.option.Options;
import org.asobiba.core.platform.Lineups;
import org.asobiba.storage.Settings;

/**
 * The options and the people of a tab's next game: the preferences and the last table, unless the command line has
 * given other options since the preferences changed.
 */
final class NextGame {
    private final Game<?, ?, ?> game;
    private final SeatAssigner seating;
    private final Settings settings;
    private Optional<Options> given = Optional.empty();
    private Optional<Options> known = Optional.empty();

    NextGame(SeatAssigner seating) {
        this.seating = seating;
        game = seating.game();
        settings = seating.store().settings(seating.owner());
    }

    /** What the command line gave is meant for the seats as they are numbered, so it goes with the owner and guests. */
    TableSetup table() {
        Options stored = stored();
        return given.filter(options -> known.equals(Optional.of(stored)) && !options.equals(stored))
                .map(options -> new TableSetup(seating, options, List.of()))
                .orElseGet(() -> new TableSetup(seating, stored, seating.lastTable(stored)));
    }

    /** The options that the game is played with, which have everybody's handicaps in them. */
    Options options() {
        return table().optionsToPlay();
    }

    void override(Options options) {
        known = Optional.of(settings.options(game));
        given = Optional.of(options);
    }

    /**
     * Changes the preferences, and alike what the command line gave.
     *
     * @throws BadOption if the values then no longer go together
     */
    void change(UnaryOperator<Options> change) {
        Options stored = change.apply(stored());
        Options next = change.apply(table().options());
        game.rules(stored);
        game.rules(next);
        settings.setOptions(game, stored);
        override(next);
    }

    void remember(TableSetup table) {
        change(options -> table.options());
        settings.setLastTable(game.id(), table.people());
    }

    /** After a game among several people at the remembered table, the next of them starts. */
    void rotateAfter(List<Seat> played) {
        TableSetup table = table();
        if (table.seats().equals(played)
                && table.people().size() > 1
                && table.options().equals(stored())) {
            table.rotated().ifPresent(this::remember);
        }
    }

    /** The options that have been changed elsewhere, as in Preferences, since the last call. */
    List<Option<?>> takeChanges() {
        Options stored = stored();
        Options before = known.orElse(stored);
        known = Optional.of(stored);
        given = given.filter(options -> before.equals(stored));
        return game.sheet().options().stream()
                .filter(option -> !stored.text(option).equals(before.text(option)))
                .toList();
    }

    /** A game's options with those of the changed ones that leave its rules as they are, and only alter the look. */
    Options restyled(Options shown, Rules<?, ?, ?, ?> rules, List<Option<?>> changed) {
        Options wanted = options();
        Options result = shown;
        for (Option<?> option : changed) {
            Options candidate = result.withText(option, wanted.text(option));
            if (option.role() == Option.Role.PERSONAL
                    && !Lineups.playersIfSound(game, candidate).isEmpty()
                    && game.rules(candidate).equals(rules)
                    && game.dealer(candidate).equals(game.dealer(shown))) {
                result = candidate;
            }
        }
        return result;
    }

    private Options stored() {
        Options stored = settings.options(game);
        if (known.isEmpty()) {
            known = Optional.of(stored);
        }
        return stored;
    }
}
