package org.asobiba.app.home;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.asobiba.app.InstalledActivity;
import org.asobiba.app.InstalledGame;
import org.asobiba.app.stickers.StarCounts;
import org.asobiba.core.Game;
import org.asobiba.core.option.Level;
import org.asobiba.core.option.Options;
import org.asobiba.core.platform.Lineups;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.storage.Person;
import org.asobiba.storage.Store;
import org.asobiba.storage.TableSummary;

/**
 * What a tile says of the current person. It needs no results, only their summaries.
 *
 * @param step the key of the level at which the next game starts
 * @param line the step's name, and the person's record at it or else what the game is
 */
record TileSummary(StarCounts stars, String step, Text line, boolean continues) {
    private static final Messages MESSAGES = Messages.beside(TileSummary.class);

    static TileSummary of(Store store, InstalledGame installed) {
        StarCounts stars = StarCounts.of(store.statistics(), installed);
        boolean continues = store.saves().hasGameInProgress(installed.id());
        return installed.ask(
                () -> {
                    Options options = store.settings().options(installed.game());
                    String step = installed.sheet().stepOf(options);
                    Text name = stars.possible() == 0 || !Lineups.hasLevel(installed.game(), options)
                            ? Text.NONE
                            : installed.labels().level(step);
                    Text rest = store.people().current().smallChild()
                            ? Text.NONE
                            : store.statistics()
                                    .summary(installed.game(), options)
                                    .flatMap(table -> record(installed.game(), options, table))
                                    .orElseGet(installed.labels()::summary);
                    return new TileSummary(
                            stars, step, installed.words(() -> Text.join(" · ", List.of(name, rest))), continues);
                },
                new TileSummary(stars, Level.CUSTOM, Text.NONE, continues));
    }

    static TileSummary of(Store store, InstalledActivity installed) {
        Person person = store.people().current();
        Map<String, String> record = store.record(person.id(), installed.id()).entries();
        Text line = locale -> installed.ask(activity -> activity.summary(record).in(locale), "");
        return new TileSummary(StarCounts.of(store, person.id(), installed), Level.CUSTOM, line, false);
    }

    /** The stars of the present step, unless the options are on none. */
    Optional<Integer> starsOfStep() {
        return Optional.ofNullable(stars.byStep().get(step));
    }

    Text spoken() {
        return Text.join(
                ", ",
                List.of(
                        line,
                        starsOfStep()
                                .map(count -> MESSAGES.text("step-stars", count))
                                .orElse(Text.NONE),
                        stars.earned() > 0 ? MESSAGES.text("game-stars", stars.earned(), stars.possible()) : Text.NONE,
                        continues ? MESSAGES.text("continue") : Text.NONE));
    }

    private static Optional<Text> record(Game<?, ?, ?> game, Options options, TableSummary table) {
        if (game.players(options).size() > 1 && table.contested() == table.played()) {
            return Optional.of(MESSAGES.text("won", table.won(), table.played()));
        }
        return table.best().stream()
                .mapToObj(best -> MESSAGES.text("best", game.describeScore(best, options)))
                .findFirst();
    }
}
