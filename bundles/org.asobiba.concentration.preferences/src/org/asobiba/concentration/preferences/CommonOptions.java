package org.asobiba.concentration.preferences;

import java.time.Duration;
import java.util.Optional;
import org.asobiba.concentration.model.BoardSpec;
import org.asobiba.concentration.model.Deck;
import org.asobiba.core.option.Option;
import org.asobiba.core.option.Options;

/** Options that mean the same in more than one game, though their defaults may differ. */
final class CommonOptions {
    private static final int LONGEST_NAME = 20;

    static final Option<String> PICTURES = Option.line("pictures", "", 60).as(Option.Role.PERSONAL);
    static final Option<Integer> COMPUTER_PAUSE = Option.whole("computer-pause-ms", 500, 50, 5_000);

    private CommonOptions() {}

    static Option<Deck> deck(Deck usual) {
        return Option.choice("deck", usual).as(Option.Role.PERSONAL);
    }

    static Option<String> name(String key) {
        return Option.line(key, "", LONGEST_NAME).as(Option.Role.PERSONAL);
    }

    static Option<Integer> memory(String key) {
        return Option.whole(key, 4, 0, BoardSpec.MAX_CARDS);
    }

    static Option<Integer> mismatch(int usualMillis) {
        return Option.wholeOrOff("mismatch-ms", usualMillis, 50, 10_000);
    }

    static Duration time(Options options, Option<Integer> millis) {
        return Duration.ofMillis(options.get(millis));
    }

    static Optional<Duration> timeUnlessOff(Options options, Option<Integer> millis) {
        return Optional.of(time(options, millis)).filter(time -> !time.isZero());
    }
}
