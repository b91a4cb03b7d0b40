package org.asobiba.session;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.asobiba.core.Game;
import org.asobiba.core.option.Option;
import org.asobiba.core.option.Options;
import org.asobiba.storage.Settings;

/** The options for a tab's next game: the preferences, unless the command line has given others since they changed. */
final class NextOptions {
    private final Game<?, ?, ?> game;
    private final Settings settings;
    private Optional<Options> given = Optional.empty();
    private Optional<Options> known = Optional.empty();

    NextOptions(Game<?, ?, ?> game, Settings settings) {
        this.game = game;
        this.settings = settings;
    }

    Options get() {
        Options stored = settings.options(game);
        if (known.isEmpty()) {
            known = Optional.of(stored);
        }
        return given.filter(options -> known.equals(Optional.of(stored))).orElse(stored);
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
        Options stored = change.apply(settings.options(game));
        Options next = change.apply(get());
        game.rules(stored);
        game.rules(next);
        settings.setOptions(game, stored);
        override(next);
    }

    /** The options that have been changed elsewhere, as in Preferences, since the last call. */
    List<Option<?>> takeChanges() {
        Options stored = settings.options(game);
        Options before = known.orElse(stored);
        known = Optional.of(stored);
        given = given.filter(options -> before.equals(stored));
        return game.sheet().options().stream()
                .filter(option -> !stored.text(option).equals(before.text(option)))
                .toList();
    }
}
