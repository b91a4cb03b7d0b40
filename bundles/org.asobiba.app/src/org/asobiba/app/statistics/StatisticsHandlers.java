package org.asobiba.app.statistics;

import java.util.List;
import java.util.Optional;
import org.asobiba.app.Catalogue;
import org.asobiba.app.UiThread;
import org.asobiba.app.window.Navigator;
import org.asobiba.core.option.Options;
import org.asobiba.storage.Store;
import org.eclipse.e4.core.di.annotations.Execute;
import org.eclipse.swt.widgets.Display;

/** Opens the Statistics window and the list of recent games. */
public final class StatisticsHandlers {
    private StatisticsHandlers() {}

    public static final class ShowStatistics {
        @Execute
        void execute(Navigator navigator, Catalogue catalogue, Store store) {
            Optional<String> inFront =
                    navigator.active().map(game -> game.offer().id());
            new StatisticsSheet(navigator.shell(), store, wordings(catalogue, store), inFront).open();
        }
    }

    public static final class ShowRecent {
        @Execute
        void execute(Navigator navigator, Catalogue catalogue, Store store, Display display) {
            store.saves()
                    .recent()
                    .thenAccept(recent -> new UiThread(display)
                            .execute(() -> new RecentSheet(navigator.shell(), recent, wordings(catalogue, store))
                                    .choose()
                                    .ifPresent(saved -> navigator.attempt(() -> navigator.open(saved)))));
        }
    }

    private static List<Wording> wordings(Catalogue catalogue, Store store) {
        return catalogue.offers().stream()
                .map(offer -> new Wording(
                        offer.game(),
                        catalogue.ask(offer, () -> store.settings().options(offer.game()), Options.NONE)))
                .toList();
    }
}
