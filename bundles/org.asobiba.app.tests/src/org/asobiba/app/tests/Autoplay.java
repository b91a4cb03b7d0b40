package org.asobiba.app.tests;

import java.util.Optional;
import java.util.stream.IntStream;
import org.asobiba.core.Dice;
import org.asobiba.core.Rules;
import org.asobiba.session.Phase;
import org.asobiba.session.Seat;
import org.asobiba.session.Session;

/** Makes random legal moves for the people at a table, for tests and benchmarks that do not care which. */
public final class Autoplay {
    private final GameDriver game;
    private final Dice dice = new Dice(1);

    public Autoplay(GameDriver game) {
        this.game = game;
    }

    public static void toTheEnd(GameDriver game) {
        Autoplay player = new Autoplay(game);
        game.app().await("the end of the game", () -> {
            IntStream.range(0, 20).forEach(attempt -> player.move());
            return game.standing().isOver();
        });
    }

    /** Lifts a title or a pause, and sits out any countdown. */
    public static GameDriver started(GameDriver game) {
        game.app().run(() -> game.host().live().orElseThrow().resume());
        game.await(Phase.PLAYING);
        return game;
    }

    /** Makes one move, if a person has any. */
    public void move() {
        game.app().run(() -> game.host().live().ifPresent(live -> moveIn(live)));
    }

    private <M, V> void moveIn(Session<M, V, ?> live) {
        @SuppressWarnings("unchecked")
        Rules<?, M, V, ?> rules =
                (Rules<?, M, V, ?>) game.controller().installed().game().rules(live.options());
        for (int seat = 0; seat < live.seats().size(); seat++) {
            Optional<M> move = live.seats().get(seat) instanceof Seat.Human
                    ? dice.pick(rules.moves(live.view(), seat))
                    : Optional.empty();
            if (move.isPresent() && live.phase() == Phase.PLAYING) {
                live.play(seat, move.get());
                return;
            }
        }
    }
}
