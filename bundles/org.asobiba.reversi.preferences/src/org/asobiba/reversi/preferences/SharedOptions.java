package org.asobiba.reversi.preferences;

import java.util.List;
import java.util.stream.Stream;
import org.asobiba.core.Player;
import org.asobiba.core.option.Option;
import org.asobiba.core.option.Options;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.play.HumanSides;

/** The options that both games have. */
final class SharedOptions {
    static final Option<Opponent> OPPONENT =
            Option.choice("opponent", Opponent.COMPUTER).as(Option.Role.SETUP);
    static final Option<DiscColour> COLOUR =
            Option.choice("colour", DiscColour.BLACK).as(Option.Role.SETUP).onlyIf(SharedOptions::againstComputer);
    static final Option<Boolean> MARKERS = Option.toggle("markers", true).as(Option.Role.PERSONAL);

    private SharedOptions() {}

    static boolean againstComputer(Options options) {
        return options.get(OPPONENT) == Opponent.COMPUTER;
    }

    static HumanSides people(Options options) {
        if (!againstComputer(options)) {
            return HumanSides.BOTH;
        }
        return options.get(COLOUR) == DiscColour.BLACK ? HumanSides.BLACK : HumanSides.WHITE;
    }

    /** Both seats, with this computer in any that no person takes. */
    static List<Player> players(Options options, Player computer) {
        HumanSides people = people(options);
        return Stream.of(DiscColour.BLACK, DiscColour.WHITE)
                .map(colour -> people.play(colour) ? Player.PERSON : computer)
                .toList();
    }

    enum Opponent {
        COMPUTER,
        PERSON
    }
}
