package org.asobiba.app.play;

import java.util.Optional;
import java.util.OptionalInt;
import org.asobiba.core.Game;
import org.asobiba.core.option.Options;
import org.asobiba.core.platform.Variant;
import org.asobiba.storage.Category;
import org.asobiba.storage.Result;
import org.asobiba.storage.StatisticsTable;
import org.asobiba.storage.Store;

/** The player's record at a game's present options. */
public final class Records {
    private Records() {}

    public static Optional<StatisticsTable> table(Store store, Game<?, ?, ?> game, Options options) {
        Variant variant = Variant.of(game.sheet(), options);
        return store.statistics().tables(game).stream()
                .filter(table -> table.variant().equals(variant) && table.category() == Category.REGULAR)
                .findFirst();
    }

    public static OptionalInt best(Store store, Game<?, ?, ?> game, Options options) {
        return table(store, game, options).stream()
                .flatMap(table -> table.bests(1).stream())
                .mapToInt(Result::score)
                .findFirst();
    }
}
