package org.asobiba.app.preferences;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.asobiba.core.option.Kind;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;

/**
 * A whole-number option as a player sees it: a time in seconds, whatever unit it is stored in, and 0 as a word. The
 * numbers that go in and out are the stored ones.
 *
 * @param unitMillis how long a stored 1 lasts, if the option is a time
 * @param words puts a stored number into the player's words
 */
record NumberScale(Kind.Whole kind, OptionalLong unitMillis, IntFunction<Text> words) {
    /** A number, and then whatever the player left of its unit. */
    private static final Pattern TYPED =
            Pattern.compile("([+-]?(?:\\d{1,3}(?:,\\d{3}){1,2}|\\d{1,9})(?:\\.\\d{0,9})?|[+-]?\\.\\d{1,9})\\s*(\\D*)");

    private static final int MILLIS_IN_A_SECOND = 1000;

    Text range() {
        return Messages.beside(NumberScale.class).text("range", words.apply(kind.least()), words.apply(kind.most()));
    }

    /** The stored number that typed text stands for, if it is in range. A time goes to the nearest whole unit. */
    Optional<Integer> read(String typed) {
        String text = plain(typed);
        if (kind.canBeOff() && kind.read(text).equals(Optional.of(0))) {
            return Optional.of(0);
        }
        return Stream.of(lowest(), kind.least(), kind.most())
                .filter(named -> plain(words.apply(named).get()).equals(text))
                .findFirst()
                .or(() -> readNumber(text));
    }

    /** The next round value up (1) or down (-1), which stops at the ends. Below the least comes off, if it can be off. */
    int step(int from, int direction) {
        if (kind.canBeOff() && (direction < 0 ? from <= kind.least() : from < kind.least())) {
            return direction < 0 ? 0 : kind.least();
        }
        long size = stepSize(Math.abs((long) from + direction));
        long next = direction > 0 ? (Math.floorDiv(from, size) + 1) * size : Math.floorDiv(from - 1L, size) * size;
        return (int) Math.max(kind.least(), Math.min(kind.most(), next));
    }

    private int lowest() {
        return kind.canBeOff() ? 0 : kind.least();
    }

    private long stepSize(long near) {
        if (unitMillis.isEmpty()) {
            long span = (long) kind.most() - kind.least();
            // A percentage goes in fives. A very wide range, such as a year, is typed and then only nudged.
            return span > 60 && span <= 200 ? 5 : 1;
        }
        long millis = near * unitMillis.getAsLong();
        long step = millis < 100 ? 10 : millis < 1000 ? 100 : millis < 5000 ? 500 : millis < 20_000 ? 1000 : 5000;
        return Math.max(1, step / unitMillis.getAsLong());
    }

    private Optional<Integer> readNumber(String text) {
        Matcher parts = TYPED.matcher(text);
        if (!parts.matches() || !isUnit(parts.group(2))) {
            return Optional.empty();
        }
        BigDecimal number = new BigDecimal(parts.group(1).replace(",", ""));
        BigDecimal stored = unitMillis.isEmpty()
                ? number
                : number.multiply(BigDecimal.valueOf(MILLIS_IN_A_SECOND))
                        .divide(BigDecimal.valueOf(unitMillis.getAsLong()), 0, RoundingMode.HALF_UP);
        // A time that is too short must not round down to "off".
        return stored.signum() == number.signum()
                ? kind.read(stored.stripTrailingZeros().toPlainString())
                : Optional.empty();
    }

    /** In a time, any other unit is refused, so that "2 min" is not taken for two seconds. */
    private boolean isUnit(String text) {
        return unitMillis.isEmpty()
                || List.of("", "s", "sec", "second", "seconds", "秒", "びょう").contains(text);
    }

    private static String plain(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFKC)
                .replace('−', '-')
                .replace('。', '.')
                .strip()
                .toLowerCase(Locale.ROOT);
    }
}
