package org.asobiba.core.option;

import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;

/**
 * One thing that a player can set. It knows its range, so one check serves the preference page, the command line and
 * a loaded file.
 *
 * @param <T> the type of its value
 */
public final class Option<T> {
    private static final Pattern KEY = Pattern.compile("[a-z][a-z0-9-]*");

    private final String key;
    private final Kind<T> kind;
    private final T defaultValue;
    private final Role role;
    private final Predicate<Options> condition;
    private final boolean handicap;
    private final Optional<Function<Options, Duration>> timeUnit;
    private final Optional<Function<T, Text>> describer;

    private Option(
            String key,
            Kind<T> kind,
            T defaultValue,
            Role role,
            Predicate<Options> condition,
            boolean handicap,
            Optional<Function<Options, Duration>> timeUnit,
            Optional<Function<T, Text>> describer) {
        if (!KEY.matcher(key).matches() || kind.read(kind.write(defaultValue)).isEmpty()) {
            throw new IllegalArgumentException("bad option key or default: " + key + "=" + defaultValue);
        }
        this.key = key;
        this.kind = kind;
        this.defaultValue = defaultValue;
        this.role = role;
        this.condition = condition;
        this.handicap = handicap;
        this.timeUnit = timeUnit;
        this.describer = describer;
    }

    /** A whole number from least to most. */
    public static Option<Integer> whole(String key, int defaultValue, int least, int most) {
        return of(key, new Kind.Whole(least, most, false), defaultValue);
    }

    /** A whole number from least to most, or 0 for off. */
    public static Option<Integer> wholeOrOff(String key, int defaultValue, int least, int most) {
        return of(key, new Kind.Whole(least, most, true), defaultValue);
    }

    /**
     * A length of time. The three numbers count the unit, as commands and files do, so name it in the key: {@code
     * duration("pause-ms", 500, 50, 5000, ChronoUnit.MILLIS)}. Players see it in seconds, so for minutes use {@link #whole}
     * with a label for its unit.
     */
    public static Option<Duration> duration(String key, int defaultValue, int least, int most, ChronoUnit unit) {
        return of(key, new Kind.Time(new Kind.Whole(least, most, false), unit), Duration.of(defaultValue, unit));
    }

    /** The same, or {@link Duration#ZERO} for off. */
    public static Option<Duration> durationOrOff(String key, int defaultValue, int least, int most, ChronoUnit unit) {
        return of(key, new Kind.Time(new Kind.Whole(least, most, true), unit), Duration.of(defaultValue, unit));
    }

    /** On or off. */
    public static Option<Boolean> toggle(String key, boolean defaultValue) {
        return of(key, new Kind.Toggle(), defaultValue);
    }

    /** One constant of an enum. */
    public static <T extends Enum<T>> Option<T> choice(String key, T defaultValue) {
        return of(key, new Kind.Choice<>(defaultValue.getDeclaringClass()), defaultValue);
    }

    /** A line of text, of at most so many code points. */
    public static Option<String> line(String key, String defaultValue, int longest) {
        return of(key, new Kind.Line(longest), defaultValue);
    }

    private static <T> Option<T> of(String key, Kind<T> kind, T defaultValue) {
        return new Option<>(
                key, kind, defaultValue, Role.LEVEL, options -> true, false, Optional.empty(), Optional.empty());
    }

    /** The same option in another role. It starts as {@link Role#LEVEL}. */
    public Option<T> as(Role newRole) {
        return new Option<>(key, kind, defaultValue, newRole, condition, handicap, timeUnit, describer);
    }

    /** The same option, with an effect only under a condition. Otherwise its field is hidden, and it makes no level. */
    public Option<T> onlyIf(Predicate<Options> newCondition) {
        return new Option<>(key, kind, defaultValue, role, newCondition, handicap, timeUnit, describer);
    }

    /**
     * The same option, as something that suits the game to one player, such as more time. Once changed, it stays when
     * they choose another level, and the game still counts as that step of the ladder.
     */
    public Option<T> asHandicap() {
        return new Option<>(key, kind, defaultValue, role, condition, true, timeUnit, describer);
    }

    /** The same whole number, as a count of milliseconds. Players see it in seconds. {@link #duration} gives a typed value. */
    public Option<T> inMillis() {
        return inUnitsOf(options -> Duration.ofMillis(1));
    }

    /** The same whole number, as a count of some length of time, such as a tick. Players see it in seconds. */
    public Option<T> inUnitsOf(Function<Options, Duration> unit) {
        return new Option<>(key, kind, defaultValue, role, condition, handicap, Optional.of(unit), describer);
    }

    /** The same option, with values that no list of labels can hold put into the player's words by a function. */
    public Option<T> describedBy(Function<T, Text> words) {
        return new Option<>(key, kind, defaultValue, role, condition, handicap, timeUnit, Optional.of(words));
    }

    /** A value, given as commands write it, in the player's words, if the option is {@linkplain #describedBy described}. */
    public Optional<Text> describe(String text) {
        return describer.flatMap(words -> kind.read(text).map(words));
    }

    /** Whether it is a {@linkplain #asHandicap handicap}. */
    public boolean isHandicap() {
        return handicap;
    }

    /** The time that a value of 1 stands for beside these other values, if it is a time. */
    public Optional<Duration> timeUnit(Options options) {
        return kind instanceof Kind.Time time
                ? Optional.of(time.unit().getDuration())
                : timeUnit.map(unit -> unit.apply(options));
    }

    /** Its name in commands and files, for ever. */
    public String key() {
        return key;
    }

    /** The values that it can take. */
    public Kind<T> kind() {
        return kind;
    }

    /** Its value where neither a level nor the player sets one. */
    public T defaultValue() {
        return defaultValue;
    }

    /** What it means for levels, statistics and shared deals. */
    public Role role() {
        return role;
    }

    /** Whether it has any effect beside these other values. */
    public boolean appliesTo(Options options) {
        return condition.test(options);
    }

    T parse(String text) {
        return kind.read(text)
                .orElseThrow(() -> new BadOption(
                        this, Messages.beside(Option.class).text("bad-value", BadInput.excerpt(text), kind.allowed())));
    }

    @Override
    public String toString() {
        return key;
    }

    /** What an option means for levels, statistics and shared deals. */
    public enum Role {
        /** Levels set it, and a value that fits no level makes the game Custom. */
        LEVEL,
        /** It is chosen beside the level, like who starts. It is shared with a deal, and keeps statistics apart. */
        SETUP,
        /** It makes the game no easier or harder, like a name. It stays with the player. */
        PERSONAL
    }
}
