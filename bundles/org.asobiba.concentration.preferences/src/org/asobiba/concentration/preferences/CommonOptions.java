package org.asobiba.concentration.preferences;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.asobiba.concentration.model.BoardSpec;
import org.asobiba.concentration.model.Reveal;
import org.asobiba.core.option.Option;
import org.asobiba.core.option.Options;
import org.asobiba.core.option.Section;

/** Options that mean the same in more than one game, though their defaults may differ. */
final class CommonOptions {
    private static final int LONGEST_NAME = 20;

    static final Option<Boolean> FACE_UP = Option.toggle("face-up", false).asHandicap();
    static final Option<Integer> PREVIEW = Option.wholeOrOff("preview-ms", 0, 500, 60_000)
            .inMillis()
            .asHandicap()
            .onlyIf(options -> !options.get(FACE_UP));
    static final Option<Integer> COMPUTER_PAUSE =
            Option.whole("computer-pause-ms", 500, 50, 5_000).inMillis().asHandicap();

    private CommonOptions() {}

    static Option<Deck> deck(Deck usual) {
        return Option.choice("deck", usual).as(Option.Role.PERSONAL);
    }

    /** The options that name a deck, and those that say how it is dealt. */
    static Section faces(Option<?>... gamesOwn) {
        List<Option<?>> options = new ArrayList<>(List.of(gamesOwn));
        options.addAll(List.of(
                DisplayOptions.PAIRS,
                DisplayOptions.PICTURES,
                PairDealer.SMALL_DECK,
                DisplayOptions.PRACTICE,
                OfferedDecks.RECENT,
                DealtCards.OPTION));
        return new Section("faces", options);
    }

    static Option<String> name(String key) {
        return Option.line(key, "", LONGEST_NAME).as(Option.Role.PERSONAL);
    }

    static Option<Integer> memory(String key) {
        return Option.whole(key, 4, 0, BoardSpec.MAX_CARDS);
    }

    static Option<Integer> mismatch(int usualMillis) {
        return Option.wholeOrOff("mismatch-ms", usualMillis, 50, 10_000)
                .inMillis()
                .asHandicap();
    }

    static Reveal reveal(Options options) {
        return options.get(FACE_UP) ? Reveal.ALWAYS : new Reveal(time(options, PREVIEW), false);
    }

    static Duration time(Options options, Option<Integer> millis) {
        return Duration.ofMillis(options.get(millis));
    }

    static Optional<Duration> timeUnlessOff(Options options, Option<Integer> millis) {
        return Optional.of(time(options, millis)).filter(time -> !time.isZero());
    }
}
