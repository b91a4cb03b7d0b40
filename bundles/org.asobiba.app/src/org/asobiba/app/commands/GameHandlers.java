package org.asobiba.app.commands;

import jakarta.inject.Named;
import org.asobiba.app.play.GameController;
import org.asobiba.app.play.LiveSession;
import org.asobiba.app.play.Phase;
import org.asobiba.app.play.ReplaySession;
import org.asobiba.app.play.Session;
import org.asobiba.app.window.Navigator;
import org.eclipse.e4.core.di.annotations.CanExecute;
import org.eclipse.e4.core.di.annotations.Execute;
import org.eclipse.e4.core.di.annotations.Optional;
import org.eclipse.jdt.annotation.Nullable;

/** Starting, pausing and leaving a game. */
public final class GameHandlers {
    private GameHandlers() {}

    private static boolean isUnderWay(GameController game) {
        return game.live().filter(live -> live.phase().isUnderWay()).isPresent();
    }

    public static final class NewGame extends GameHandler {
        @Override
        void run(GameController game) {
            game.newGame();
        }
    }

    public static final class Pause extends GameHandler {
        @Override
        boolean appliesTo(GameController game) {
            return isUnderWay(game)
                    || game.session().filter(ReplaySession.class::isInstance).isPresent();
        }

        @Override
        void run(GameController game) {
            game.togglePause();
        }
    }

    public static final class Stop extends GameHandler {
        @Override
        boolean appliesTo(GameController game) {
            return isUnderWay(game);
        }

        @Override
        void run(GameController game) {
            game.stop();
        }
    }

    public static final class BringBack extends GameHandler {
        @Override
        boolean appliesTo(GameController game) {
            return game.canBringBack();
        }

        @Override
        void run(GameController game) {
            game.bringBack();
        }
    }

    public static final class Watch extends GameHandler {
        @Override
        boolean appliesTo(GameController game) {
            return game.live().filter(live -> live.phase() == Phase.OVER).isPresent();
        }

        @Override
        void run(GameController game) {
            game.session().map(Session::save).ifPresent(game::open);
        }
    }

    /** Starts a game at the level named, or with none named drops the level menu. */
    public static final class ChooseLevel {
        @CanExecute
        boolean canExecute(Navigator navigator) {
            return navigator.active().isPresent();
        }

        @Execute
        void execute(Navigator navigator, @Optional @Named("level") @Nullable String level) {
            navigator.active().ifPresent(game -> {
                if (level == null) {
                    game.live().ifPresent(LiveSession::showLevels);
                } else {
                    game.chooseLevel(level);
                }
            });
        }
    }
}
