package org.asobiba.app.commands;

import org.asobiba.app.play.GameController;
import org.asobiba.app.window.Navigator;
import org.eclipse.e4.core.di.annotations.CanExecute;
import org.eclipse.e4.core.di.annotations.Execute;

/** A command for the game in front. It is grey on Home. */
abstract class GameHandler {
    @CanExecute
    boolean canExecute(Navigator navigator) {
        return navigator.active().filter(this::appliesTo).isPresent();
    }

    @Execute
    void execute(Navigator navigator) {
        navigator.active().ifPresent(this::run);
    }

    boolean appliesTo(GameController game) {
        return true;
    }

    abstract void run(GameController game);
}
