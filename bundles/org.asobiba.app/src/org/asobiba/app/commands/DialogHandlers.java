package org.asobiba.app.commands;

import org.asobiba.app.AdultCheck;
import org.asobiba.app.Appearance;
import org.asobiba.app.GameRegistry;
import org.asobiba.app.GeneralOptions;
import org.asobiba.app.help.AboutDialog;
import org.asobiba.app.help.HelpDialog;
import org.asobiba.app.play.Navigator;
import org.asobiba.app.preferences.PreferencesDialog;
import org.asobiba.storage.Store;
import org.eclipse.e4.core.di.annotations.Execute;

/** Settings and help. A dialog opens at the page of the game in front. */
public final class DialogHandlers {
    private DialogHandlers() {}

    private static String frontPage(Navigator navigator) {
        return navigator.active().map(game -> game.installed().id()).orElse("");
    }

    public static final class Preferences {
        @Execute
        void execute(
                Navigator navigator, GameRegistry registry, Store store, Appearance appearance, AdultCheck adultCheck) {
            PreferencesDialog sheet =
                    new PreferencesDialog(navigator.shell(), frontPage(navigator), registry, store, appearance);
            adultCheck.guard(navigator.shell(), sheet::open);
            appearance.restore();
        }
    }

    public static final class Mute {
        @Execute
        void execute(Store store) {
            store.sharedSettings()
                    .set(GeneralOptions.MUTE, !store.sharedSettings().get(GeneralOptions.MUTE));
        }
    }

    public static final class Help {
        @Execute
        void execute(Navigator navigator, GameRegistry registry) {
            String page =
                    navigator.activeActivity().map(tab -> tab.installed().id()).orElseGet(() -> frontPage(navigator));
            new HelpDialog(navigator.shell(), page, registry).open();
        }
    }

    public static final class About {
        @Execute
        void execute(Navigator navigator) {
            new AboutDialog(navigator.shell()).open();
        }
    }
}
