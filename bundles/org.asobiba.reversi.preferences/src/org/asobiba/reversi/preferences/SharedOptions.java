package org.asobiba.reversi.preferences;

import java.util.List;
import java.util.stream.Stream;
import org.asobiba.core.Player;
import org.asobiba.core.option.Option;
import org.asobiba.core.option.Options;
import org.asobiba.reversi.model.board.Colour;
import org.asobiba.reversi.model.play.People;

/** The options that both games have. */
final class SharedOptions {
    static final Option<Opponent> OPPONENT =
            Option.choice("opponent", Opponent.COMPUTER).as(Option.Role.SETUP);
    static final Option<Colour> COLOUR =
            Option.choice("colour", Colour.BLACK).as(Option.Role.SETUP).onlyIf(SharedOptions::againstComputer);
    static final Option<Boolean> MARKERS = Option.toggle("markers", true).as(Option.Role.PERSONAL);

    private SharedOptions() {}

    static boolean againstComputer(Options options) {
        return options.get(OPPONENT) == Opponent.COMPUTER;
    }

    static People people(Options options) {
        if (!againstComputer(options)) {
            return People.BOTH;
        }
        return options.get(COLOUR) == Colour.BLACK ? People.BLACK : People.WHITE;
    }

    /** Both seats, with this computer in any that no person takes. */
    static List<Player> players(Options options, Player computer) {
        People people = people(options);
        return Stream.of(Colour.BLACK, Colour.WHITE)
                .map(colour -> people.play(colour) ? Player.PERSON : computer)
                .toList();
    }

    enum Opponent {
        COMPUTER,
        PERSON
    }
}
