package org.asobiba.app.statistics;

import java.util.List;
import java.util.Optional;
import org.asobiba.app.GameRegistry;
import org.asobiba.app.play.Navigator;
import org.asobiba.core.option.Options;
import org.asobiba.storage.Store;
import org.asobiba.ui.frame.UiThread;
import org.eclipse.e4.core.di.annotations.Execute;
import org.eclipse.swt.widgets.Display;

/** Opens the Statistics window and the list of recent games. */
public final class StatisticsHandlers {
    private StatisticsHandlers() {}

    public static final class ShowStatistics {
        @Execute
        void execute(Navigator navigator, GameRegistry registry, Store store) {
            Optional<String> inFront =
                    navigator.active().map(game -> game.installed().id());
            new StatisticsDialog(navigator.shell(), store, formatters(registry, store), inFront).open();
        }
    }

    public static final class ShowRecent {
        @Execute
        void execute(Navigator navigator, GameRegistry registry, Store store, Display display) {
            store.saves()
                    .recent()
                    .thenAccept(recent -> new UiThread(display)
                            .execute(() -> new RecentGamesDialog(navigator.shell(), recent, formatters(registry, store))
                                    .choose()
                                    .ifPresent(saved -> navigator.attempt(() -> navigator.open(saved)))));
        }
    }

    private static List<ResultFormatter> formatters(GameRegistry registry, Store store) {
        return registry.games().stream()
                .map(installed -> new ResultFormatter(
                        installed.game(),
                        installed.ask(() -> store.settings().options(installed.game()), Options.NONE)))
                .toList();
    }
}
