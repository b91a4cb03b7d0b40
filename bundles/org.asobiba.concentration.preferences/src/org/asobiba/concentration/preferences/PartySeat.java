package org.asobiba.concentration.preferences;

import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import java.util.function.Predicate;
import org.asobiba.concentration.model.PlayerKind;
import org.asobiba.concentration.model.SeatSettings;
import org.asobiba.core.option.Option;
import org.asobiba.core.option.Options;
import org.asobiba.core.option.Section;

/** The options of one player at a party. */
record PartySeat(int number, Option<Who> who, Option<String> name, Option<Integer> memory, Option<Duration> limit) {
    static final int MAX_PLAYERS = 4;
    static final int MIN_LIMIT = 250;
    static final int MAX_LIMIT = 120_000;
    static final Option<Integer> PLAYERS =
            Option.whole("players", 2, 2, MAX_PLAYERS).as(Option.Role.SETUP);
    static final Option<Boolean> CLOCK = Option.toggle("clock", false);

    static final Option<ClockSpeed> CLOCK_SPEED =
            Option.choice("clock-speed", ClockSpeed.NORMAL).asHandicap().onlyIf(options -> options.get(CLOCK));

    /** Who can sit down. */
    enum Who {
        PERSON,
        COMPUTER,
        MASTER
    }

    /** The options of a player, counted from 1. */
    static PartySeat numbered(int number) {
        Predicate<Options> present = options -> options.get(PLAYERS) >= number;
        Option<Who> who = Option.choice("player-" + number, Who.PERSON)
                .as(Option.Role.SETUP)
                .onlyIf(present);
        return new PartySeat(
                number,
                who,
                CommonOptions.name("name-" + number).onlyIf(present),
                CommonOptions.memory("memory-" + number)
                        .as(Option.Role.SETUP)
                        .onlyIf(present.and(options -> options.get(who) == Who.COMPUTER)),
                Option.durationOrOff("clock-ms-" + number, 5_000, MIN_LIMIT, MAX_LIMIT, ChronoUnit.MILLIS)
                        .asHandicap()
                        .onlyIf(present.and(options -> options.get(CLOCK))));
    }

    Section section() {
        return Section.of("player-" + number, who, name, memory);
    }

    boolean isComputer(Options options) {
        return who.appliesTo(options) && options.get(who) != Who.PERSON;
    }

    /** The options with this kind of player in the seat. */
    Options seating(PlayerKind kind, Options options) {
        if (kind instanceof PlayerKind.Slots slots) {
            return options.with(who, Who.COMPUTER).with(memory, slots.count());
        }
        return options.with(who, kind instanceof PlayerKind.Master ? Who.MASTER : Who.PERSON);
    }

    SeatSettings seat(Options options) {
        PlayerKind kind = switch (options.get(who)) {
            case PERSON -> new PlayerKind.Person();
            case COMPUTER -> new PlayerKind.Slots(options.get(memory));
            case MASTER -> new PlayerKind.Master();
        };
        return new SeatSettings(
                kind,
                options.get(CLOCK)
                        ? CommonOptions.timeUnlessOff(options, limit).map(options.get(CLOCK_SPEED)::applyTo)
                        : Optional.empty());
    }
}
