package org.asobiba.app.commands;

import jakarta.inject.Named;
import org.asobiba.app.GameRegistry;
import org.asobiba.app.play.Navigator;
import org.eclipse.e4.core.di.annotations.CanExecute;
import org.eclipse.e4.core.di.annotations.Execute;
import org.eclipse.e4.ui.workbench.IWorkbench;

/** Moving about the window, and leaving it. */
public final class WindowHandlers {
    private WindowHandlers() {}

    public static final class Home {
        @Execute
        void execute(Navigator navigator) {
            navigator.showHome();
        }
    }

    public static final class OpenGame {
        @Execute
        void execute(Navigator navigator, GameRegistry registry, @Named("game") String gameId) {
            registry.find(gameId).ifPresent(navigator::open);
            registry.findActivity(gameId).ifPresent(navigator::open);
        }
    }

    public static final class NextTab {
        @Execute
        void execute(Navigator navigator) {
            navigator.switchTab(1);
        }
    }

    public static final class PreviousTab {
        @Execute
        void execute(Navigator navigator) {
            navigator.switchTab(-1);
        }
    }

    public static final class Close {
        @CanExecute
        boolean canExecute(Navigator navigator) {
            return !navigator.isAtHome();
        }

        @Execute
        void execute(Navigator navigator) {
            navigator.closeActive();
        }
    }

    public static final class FullScreen {
        @Execute
        void execute(Navigator navigator) {
            navigator.shell().setFullScreen(!navigator.shell().getFullScreen());
        }
    }

    public static final class Quit {
        @Execute
        void execute(IWorkbench workbench) {
            workbench.close();
        }
    }
}
