package org.asobiba.app.commands;

import java.time.LocalDate;
import java.util.Optional;
import org.asobiba.app.files.DealCodeDialog;
import org.asobiba.app.play.GameController;
import org.asobiba.app.window.Navigator;
import org.asobiba.core.save.DealCode;
import org.eclipse.e4.core.di.annotations.Execute;

/** Playing and sharing particular deals. */
public final class DealHandlers {
    private DealHandlers() {}

    public static final class Again extends GameHandler {
        @Override
        boolean appliesTo(GameController game) {
            return game.session().isPresent();
        }

        @Override
        void run(GameController game) {
            game.dealAgain();
        }
    }

    public static final class OfTheDay extends GameHandler {
        @Override
        void run(GameController game) {
            game.dealOfTheDay(LocalDate.now());
        }
    }

    public static final class Copy extends GameHandler {
        @Override
        boolean appliesTo(GameController game) {
            return codeOf(game).isPresent();
        }

        @Override
        void run(GameController game) {
            codeOf(game).ifPresent(code -> DealCodeDialog.copy(game, code));
        }

        private static Optional<DealCode> codeOf(GameController game) {
            return game.session().flatMap(session -> session.progress().setup().code());
        }
    }

    public static final class Paste {
        @Execute
        void execute(Navigator navigator) {
            new DealCodeDialog(navigator).open();
        }
    }
}
