package org.asobiba.core.option;

import java.text.Normalizer;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;

/**
 * The values that an option can take, and their text form.
 *
 * @param <T> the type of a value
 */
public sealed interface Kind<T> {
    /** The type of a value. */
    Class<T> type();

    /** The value that a person means by this text, if it is allowed. */
    Optional<T> read(String text);

    /** What is allowed, in words. */
    Text allowed();

    /** A value as commands and files write it. */
    default String write(T value) {
        return String.valueOf(value);
    }

    /** Letter case and the full-width characters of a Japanese input method make no difference. */
    private static String plain(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFKC).strip().toLowerCase(Locale.ROOT);
    }

    private static Text say(String key, Object... arguments) {
        return Messages.beside(Kind.class).text(key, arguments);
    }

    /** A whole number in a range. If it can be off, 0 is allowed too. */
    record Whole(int least, int most, boolean canBeOff) implements Kind<Integer> {
        private static final Pattern NUMBER = Pattern.compile("[+-]?(\\d{1,9}|\\d{1,3}(,\\d{3}){1,2})");

        @Override
        public Class<Integer> type() {
            return Integer.class;
        }

        @Override
        public Optional<Integer> read(String text) {
            String digits = plain(text).replace('−', '-');
            if (canBeOff && List.of("0", "off", "none").contains(digits)) {
                return Optional.of(0);
            }
            return Optional.of(digits)
                    .filter(NUMBER.asMatchPredicate())
                    .map(number -> Integer.valueOf(number.replace(",", "")))
                    .filter(value -> least <= value && value <= most);
        }

        @Override
        public Text allowed() {
            return say(canBeOff ? "allowed.whole-or-off" : "allowed.whole", Text.of(least), Text.of(most));
        }
    }

    /**
     * A length of time, which commands and files write as a whole number of some unit.
     *
     * @param count the numbers that are allowed
     * @param unit what 1 stands for
     */
    record Time(Whole count, ChronoUnit unit) implements Kind<Duration> {
        @Override
        public Class<Duration> type() {
            return Duration.class;
        }

        @Override
        public Optional<Duration> read(String text) {
            return count.read(text).map(number -> Duration.of(number, unit));
        }

        /** A time that is no whole number of units is written so that {@link #read} refuses it. */
        @Override
        public String write(Duration value) {
            // Not Duration.dividedBy, which would set up BigDecimal during every start.
            long number = unit.between(Instant.EPOCH, Instant.EPOCH.plus(value));
            return Duration.of(number, unit).equals(value) ? Long.toString(number) : value.toString();
        }

        @Override
        public Text allowed() {
            return count.allowed();
        }
    }

    /** On or off. */
    record Toggle() implements Kind<Boolean> {
        @Override
        public Class<Boolean> type() {
            return Boolean.class;
        }

        @Override
        public Optional<Boolean> read(String text) {
            return switch (plain(text)) {
                case "true", "on", "yes" -> Optional.of(true);
                case "false", "off", "no" -> Optional.of(false);
                default -> Optional.empty();
            };
        }

        @Override
        public Text allowed() {
            return say("allowed.toggle");
        }
    }

    /** One constant of an enum. {@code HIGH_CONTRAST} is written {@code high-contrast}. */
    record Choice<T extends Enum<T>>(Class<T> type) implements Kind<T> {
        /** Every value as it is written, in the enum's order. */
        public List<String> names() {
            return EnumSet.allOf(type).stream().map(this::write).toList();
        }

        @Override
        public Optional<T> read(String text) {
            String name = plain(text);
            return EnumSet.allOf(type).stream()
                    .filter(value -> write(value).equals(name))
                    .findFirst();
        }

        @Override
        public String write(T value) {
            return value.name().toLowerCase(Locale.ROOT).replace('_', '-');
        }

        @Override
        public Text allowed() {
            return say("allowed.choice", String.join(", ", names()));
        }
    }

    /** One line of a person's own text, with at most so many code points. Spaces at its ends are dropped. */
    record Line(int longest) implements Kind<String> {
        private static final Pattern BREAKS = Pattern.compile("[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}]");

        @Override
        public Class<String> type() {
            return String.class;
        }

        @Override
        public Optional<String> read(String text) {
            return Optional.of(text.strip())
                    .filter(line -> line.codePointCount(0, line.length()) <= longest)
                    .filter(line -> !BREAKS.matcher(line).find());
        }

        @Override
        public Text allowed() {
            return say("allowed.line", longest);
        }
    }
}
