package org.asobiba.app.tests;

import java.util.Optional;
import java.util.stream.IntStream;
import org.asobiba.app.play.LiveSession;
import org.asobiba.app.play.Phase;
import org.asobiba.core.Dice;
import org.asobiba.core.match.Setup;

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
        game.app().run(() -> game.controller().live().orElseThrow().resume());
        game.await(Phase.PLAYING);
        return game;
    }

    /** Makes one move, if a person has any. */
    public void move() {
        game.app().run(() -> game.controller().live().ifPresent(live -> moveIn(live)));
    }

    private <M, V> void moveIn(LiveSession<M, V, ?> live) {
        Setup<M, V, ?> setup = live.progress().setup();
        for (int seat : setup.people()) {
            Optional<M> move = dice.pick(setup.rules().moves(live.progress().view(), seat));
            if (move.isPresent() && live.isRunning()) {
                live.submit(seat, move.get());
                return;
            }
        }
    }
}
