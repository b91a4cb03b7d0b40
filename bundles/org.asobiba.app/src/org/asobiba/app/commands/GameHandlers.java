package org.asobiba.app.commands;

import jakarta.inject.Named;
import org.asobiba.app.play.Navigator;
import org.asobiba.app.play.UnfinishedGamesDialog;
import org.asobiba.session.GameHost;
import org.asobiba.session.Phase;
import org.asobiba.session.ReplaySession;
import org.eclipse.e4.core.di.annotations.CanExecute;
import org.eclipse.e4.core.di.annotations.Execute;
import org.eclipse.e4.core.di.annotations.Optional;
import org.eclipse.jdt.annotation.Nullable;

/** Starting, pausing and leaving a game. */
public final class GameHandlers {
    private GameHandlers() {}

    private static boolean isUnderWay(GameHost game) {
        return game.live().filter(live -> live.phase().isUnderWay()).isPresent();
    }

    public static final class NewGame extends GameHandler {
        @Override
        void run(GameHost game) {
            game.newGame();
        }
    }

    public static final class Pause extends GameHandler {
        @Override
        boolean appliesTo(GameHost game) {
            return isUnderWay(game)
                    || game.session().filter(ReplaySession.class::isInstance).isPresent();
        }

        @Override
        void run(GameHost game) {
            game.togglePause();
        }
    }

    public static final class Stop extends GameHandler {
        @Override
        boolean appliesTo(GameHost game) {
            return isUnderWay(game);
        }

        @Override
        void run(GameHost game) {
            game.stop();
        }
    }

    public static final class BringBack extends GameHandler {
        @Override
        boolean appliesTo(GameHost game) {
            return !game.unfinished().isEmpty();
        }

        @Override
        void run(GameHost game) {
            game.resumeStored(game.unfinished().get(0).saved());
        }
    }

    public static final class ListUnfinished {
        @CanExecute
        boolean canExecute(Navigator navigator) {
            return navigator
                    .active()
                    .filter(game -> !game.host().unfinished().isEmpty())
                    .isPresent();
        }

        @Execute
        void execute(Navigator navigator) {
            navigator.active().ifPresent(game -> new UnfinishedGamesDialog(game).open());
        }
    }

    public static final class Watch extends GameHandler {
        @Override
        boolean appliesTo(GameHost game) {
            return game.live().filter(live -> live.phase() == Phase.OVER).isPresent();
        }

        @Override
        void run(GameHost game) {
            game.watch();
        }
    }

    /** Starts a game at the level named, or with none named shows the table to set. */
    public static final class ChooseLevel {
        @CanExecute
        boolean canExecute(Navigator navigator) {
            return navigator.active().isPresent();
        }

        @Execute
        void execute(Navigator navigator, @Optional @Named("level") @Nullable String level) {
            navigator.active().ifPresent(game -> {
                if (level == null) {
                    game.showTable(true);
                } else {
                    game.host().chooseLevel(level);
                }
            });
        }
    }
}
