package org.asobiba.app.commands;

import org.asobiba.app.play.GameController;
import org.asobiba.app.play.Navigator;
import org.asobiba.session.GameHost;
import org.eclipse.e4.core.di.annotations.CanExecute;
import org.eclipse.e4.core.di.annotations.Execute;

/** A command for the game in front. It is grey on Home. */
abstract class GameHandler {
    @CanExecute
    boolean canExecute(Navigator navigator) {
        return navigator
                .active()
                .map(GameController::host)
                .filter(this::appliesTo)
                .isPresent();
    }

    @Execute
    void execute(Navigator navigator) {
        navigator.active().map(GameController::host).ifPresent(this::run);
    }

    boolean appliesTo(GameHost game) {
        return true;
    }

    abstract void run(GameHost game);
}
