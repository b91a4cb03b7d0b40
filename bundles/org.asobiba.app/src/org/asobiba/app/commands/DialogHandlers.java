package org.asobiba.app.commands;

import org.asobiba.app.Appearance;
import org.asobiba.app.Catalogue;
import org.asobiba.app.General;
import org.asobiba.app.help.AboutSheet;
import org.asobiba.app.help.HelpSheet;
import org.asobiba.app.play.GameController;
import org.asobiba.app.preferences.PreferenceSheet;
import org.asobiba.app.window.Navigator;
import org.asobiba.storage.Store;
import org.eclipse.e4.core.di.annotations.Execute;

/** Settings and help. A dialog opens at the page of the game in front. */
public final class DialogHandlers {
    private DialogHandlers() {}

    private static String frontPage(Navigator navigator) {
        return navigator.active().map(game -> game.offer().id()).orElse("");
    }

    public static final class Preferences {
        @Execute
        void execute(Navigator navigator, Catalogue catalogue, Store store, Appearance appearance) {
            PreferenceSheet sheet = new PreferenceSheet(
                    navigator.shell(), frontPage(navigator), catalogue, store.settings(), appearance);
            sheet.open();
            appearance.restore();
            navigator.openGames().stream()
                    .filter(game -> sheet.changed(game.offer()))
                    .forEach(GameController::preferencesChanged);
            navigator.pauseHidden();
        }
    }

    public static final class Mute {
        @Execute
        void execute(Store store, Appearance appearance) {
            store.settings().set(General.MUTE, !store.settings().get(General.MUTE));
            appearance.restore();
        }
    }

    public static final class Help {
        @Execute
        void execute(Navigator navigator, Catalogue catalogue) {
            new HelpSheet(navigator.shell(), frontPage(navigator), catalogue).open();
        }
    }

    public static final class About {
        @Execute
        void execute(Navigator navigator) {
            new AboutSheet(navigator.shell()).open();
        }
    }
}
