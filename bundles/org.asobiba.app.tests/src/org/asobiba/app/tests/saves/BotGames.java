package org.asobiba.app.tests.saves;

import java.util.ArrayList;
import java.util.List;
import org.asobiba.app.GameRegistry;
import org.asobiba.app.tests.App;
import org.asobiba.core.Game;
import org.asobiba.core.match.Match;
import org.asobiba.core.match.MatchContext;
import org.asobiba.core.match.Simulation;
import org.asobiba.core.save.LoggedMove;
import org.asobiba.core.save.SavedGame;
import org.asobiba.storage.Store;

/** Games played by a bot in the person's seat, which is quicker than clicking through them. */
final class BotGames {
    static final String SOLO = "memory-solo";

    private BotGames() {}

    /** A game of Memory Solo at its default level, played to its end. */
    static SavedGame finished(App app, long seed) {
        return play(solo(app), seed);
    }

    /** The same game, with its last move still to be made. */
    static SavedGame beforeLastMove(SavedGame game) {
        List<LoggedMove> moves = game.moves().subList(0, game.moves().size() - 1);
        return new SavedGame(
                game.gameId(),
                game.revision(),
                game.playthrough(),
                game.options(),
                game.deal(),
                moves,
                game.lastTick());
    }

    /** Counts a game as the player's own, and gives its score. */
    static int count(App app, SavedGame game) {
        Match<?, ?, ?> match = Match.resume(solo(app), game, MatchContext.TIMELESS);
        app.service(Store.class).saves().finish(match, match.save());
        return match.standing().scores().get(0);
    }

    static Game<?, ?, ?> solo(App app) {
        return app.get(() -> app.service(GameRegistry.class).require(SOLO).game());
    }

    private static <M, V, E> SavedGame play(Game<M, V, E> game, long seed) {
        List<SavedGame> played = new ArrayList<>();
        new Simulation<>(game, game.sheet().defaults(), List.of("perfect"))
                .run(1, seed, match -> played.add(match.save()));
        return played.get(0);
    }
}
