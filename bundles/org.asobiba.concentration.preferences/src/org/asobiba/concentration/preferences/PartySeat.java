package org.asobiba.concentration.preferences;

import java.util.Optional;
import java.util.function.Predicate;
import org.asobiba.concentration.model.PlayerKind;
import org.asobiba.concentration.model.SeatSettings;
import org.asobiba.core.option.Option;
import org.asobiba.core.option.Options;
import org.asobiba.core.option.Section;

/** The options of one player at a party. */
record PartySeat(
        int number, Option<Who> who, Option<String> name, Option<Integer> memory, Option<Integer> limitMillis) {
    static final int MAX_PLAYERS = 4;
    static final int SHORTEST_LIMIT = 250;
    static final int LONGEST_LIMIT = 120_000;
    static final Option<Integer> PLAYERS =
            Option.whole("players", 2, 2, MAX_PLAYERS).as(Option.Role.SETUP);
    static final Option<Boolean> CLOCK = Option.toggle("clock", false);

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
                Option.wholeOrOff("clock-ms-" + number, 5_000, SHORTEST_LIMIT, LONGEST_LIMIT)
                        .onlyIf(present.and(options -> options.get(CLOCK))));
    }

    Section section() {
        return Section.of("player-" + number, who, name, memory);
    }

    boolean isComputer(Options options) {
        return who.appliesTo(options) && options.get(who) != Who.PERSON;
    }

    SeatSettings seat(Options options) {
        PlayerKind kind = switch (options.get(who)) {
            case PERSON -> new PlayerKind.Person();
            case COMPUTER -> new PlayerKind.Slots(options.get(memory));
            case MASTER -> new PlayerKind.Master();
        };
        return new SeatSettings(
                options.get(name),
                kind,
                options.get(CLOCK) ? CommonOptions.timeUnlessOff(options, limitMillis) : Optional.empty());
    }
}
