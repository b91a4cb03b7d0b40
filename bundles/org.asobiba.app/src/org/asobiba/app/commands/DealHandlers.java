package org.asobiba.app.commands;

import java.time.LocalDate;
import org.asobiba.app.files.DealCodeDialog;
import org.asobiba.app.play.Navigator;
import org.asobiba.session.GameHost;
import org.eclipse.e4.core.di.annotations.Execute;

/** Playing and sharing particular deals. */
public final class DealHandlers {
    private DealHandlers() {}

    public static final class Again extends GameHandler {
        @Override
        boolean appliesTo(GameHost game) {
            return game.session().isPresent();
        }

        @Override
        void run(GameHost game) {
            game.dealAgain();
        }
    }

    public static final class OfTheDay extends GameHandler {
        @Override
        void run(GameHost game) {
            game.dealOfTheDay(LocalDate.now());
        }
    }

    public static final class Copy extends GameHandler {
        @Override
        boolean appliesTo(GameHost game) {
            return game.dealCode().isPresent();
        }

        @Override
        void run(GameHost game) {
            game.dealCode().ifPresent(code -> DealCodeDialog.copy(game, code));
        }
    }

    public static final class Paste {
        @Execute
        void execute(Navigator navigator) {
            new DealCodeDialog(navigator).open();
        }
    }
}
