package org.asobiba.concentration.preferences;

import java.time.Duration;
import java.time.temporal.ChronoUnit;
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
    static final Option<Duration> PREVIEW = Option.durationOrOff("preview-ms", 0, 500, 60_000, ChronoUnit.MILLIS)
            .asHandicap()
            .onlyIf(options -> !options.get(FACE_UP));
    static final Option<Duration> COMPUTER_PAUSE = Option.duration(
                    "computer-pause-ms", 500, 50, 5_000, ChronoUnit.MILLIS)
            .asHandicap();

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

    static Option<Duration> mismatch(int usualMillis) {
        return Option.durationOrOff("mismatch-ms", usualMillis, 50, 10_000, ChronoUnit.MILLIS)
                .asHandicap();
    }

    static Reveal reveal(Options options) {
        return options.get(FACE_UP) ? Reveal.ALWAYS : new Reveal(options.get(PREVIEW), false);
    }

    static Optional<Duration> timeUnlessOff(Options options, Option<Duration> option) {
        return Optional.of(options.get(option)).filter(time -> !time.isZero());
    }
}
