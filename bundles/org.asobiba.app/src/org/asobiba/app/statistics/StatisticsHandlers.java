package org.asobiba.app.statistics;

import java.util.Optional;
import org.asobiba.app.GameRegistry;
import org.asobiba.app.play.Navigator;
import org.asobiba.storage.Statistics;
import org.asobiba.storage.Store;
import org.asobiba.ui.frame.UiThread;
import org.eclipse.e4.core.di.annotations.Execute;
import org.eclipse.swt.widgets.Display;

/** Opens the Statistics window and the list of recent games. */
public final class StatisticsHandlers {
    private StatisticsHandlers() {}

    public static final class ShowStatistics {
        @Execute
        void execute(Navigator navigator, GameRegistry registry, Store store, Display display) {
            Optional<String> inFront =
                    navigator.active().map(game -> game.installed().id());
            Statistics statistics = store.statistics();
            inFront.map(statistics::load)
                    .orElseGet(statistics::loadAll)
                    .thenRun(() -> new UiThread(display)
                            .execute(() ->
                                    new StatisticsDialog(navigator.shell(), store, registry.games(), inFront).open()));
        }
    }

    public static final class ShowRecent {
        @Execute
        void execute(Navigator navigator, GameRegistry registry, Store store, Display display) {
            store.saves()
                    .recent()
                    .thenAccept(recent -> new UiThread(display)
                            .execute(() -> new RecentGamesDialog(
                                            navigator.shell(), recent, registry.games(), store.people())
                                    .choose()
                                    .ifPresent(saved -> navigator.attempt(() -> navigator.open(saved)))));
        }
    }
}
