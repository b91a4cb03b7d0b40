package org.asobiba.core.match;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.asobiba.core.Bot;
import org.asobiba.core.Dice;
import org.asobiba.core.Game;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Messages;

/** Makes bots by name: the two that every game has, and the game's own. */
public final class Bots {
    private static final String RANDOM = "random";
    private static final String IDLE = "idle";

    private Bots() {}

    public static List<String> names(Game<?, ?, ?> game) {
        return Stream.concat(Stream.of(RANDOM, IDLE), game.botNames().stream()).toList();
    }

    static <M, V, E> Bot<M, V, E> create(Setup<M, V, E> setup, String name, int seat, Dice dice) {
        return switch (name) {
            case RANDOM -> (view, thinking) -> dice.pick(setup.rules().moves(view, seat));
            case IDLE -> (view, thinking) -> Optional.empty();
            default ->
                setup.game()
                        .bot(name, seat, setup.options(), dice)
                        .orElseThrow(() -> new BadInput(Messages.beside(Bots.class)
                                .text("no-such-bot", BadInput.excerpt(name), String.join(", ", names(setup.game())))));
        };
    }
}
