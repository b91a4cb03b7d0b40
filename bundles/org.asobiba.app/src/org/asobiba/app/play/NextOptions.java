package org.asobiba.app.play;

import java.util.Optional;
import java.util.function.UnaryOperator;
import org.asobiba.core.Game;
import org.asobiba.core.option.Options;
import org.asobiba.storage.Settings;

/** The options for a part's next game: the preferences, unless the command line gave others since they changed. */
final class NextOptions {
    private final Game<?, ?, ?> game;
    private final Settings settings;
    private Optional<Given> given = Optional.empty();

    NextOptions(Game<?, ?, ?> game, Settings settings) {
        this.game = game;
        this.settings = settings;
    }

    Options get() {
        Options stored = settings.options(game);
        return given.filter(each -> each.insteadOf().equals(stored))
                .map(Given::options)
                .orElse(stored);
    }

    void override(Options options) {
        given = Optional.of(new Given(options, settings.options(game)));
    }

    /**
     * Changes the preferences, and alike what the command line gave. If the values then no longer go together, that is
     * a {@link BadOption}.
     */
    void change(UnaryOperator<Options> change) {
        Options changed = change.apply(settings.options(game));
        Options next = change.apply(get());
        game.rules(changed);
        game.rules(next);
        given = Optional.of(new Given(next, changed));
        settings.setOptions(game, changed);
    }

    private record Given(Options options, Options insteadOf) {}
}
