package org.asobiba.app.tests.frame;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.atomic.AtomicLong;
import org.asobiba.app.play.LiveSession;
import org.asobiba.app.tests.App;
import org.asobiba.app.tests.GameDriver;
import org.asobiba.app.tests.InApp;
import org.asobiba.ui.frame.GameFrame;
import org.asobiba.ui.frame.Stage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(InApp.class)
class SecretsTest {
    @Test
    void theNumberThatVariesABoardsLookDoesNotFollowTheDeal(App app) {
        GameDriver game = app.play("memory-solo", 1);
        String deal = game.save().deal();
        long first = varietyOf(game);
        app.run(game.controller()::dealAgain);

        assertThat(game.save().deal()).isEqualTo(deal);
        assertThat(varietyOf(game)).isNotEqualTo(first);
    }

    private static long varietyOf(GameDriver game) {
        return game.app()
                .get(() -> varietyOf(
                        game.controller().frame(), game.controller().live().orElseThrow()));
    }

    private static <M, V, E> long varietyOf(GameFrame frame, LiveSession<M, V, E> live) {
        AtomicLong variety = new AtomicLong();
        new Stage<>(frame, live, table -> {
            variety.set(table.variety());
            return live.stage().board();
        });
        return variety.get();
    }
}
