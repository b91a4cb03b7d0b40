package org.asobiba.concentration.preferences;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.asobiba.concentration.model.Sides;
import org.asobiba.concentration.model.deck.PairId;
import org.asobiba.core.option.Option;
import org.asobiba.core.option.Options;

/** What one game drew from its deck. A dealer writes it into an option, so the save holds it. It names no card's place. */
public sealed interface DealtCards {
    /** Nobody sets it: each new game's dealer does. */
    Option<String> OPTION =
            Option.line("dealt", "", 4000).as(Option.Role.PERSONAL).onlyIf(options -> false);

    String text();

    /** A save from before decks were drawn from. It shows the first faces of a classic deck. */
    record FirstFaces() implements DealtCards {
        @Override
        public String text() {
            return "";
        }
    }

    /** Faces of a classic deck, in the order that dice from this number shuffle them into. */
    record Shuffled(int order) implements DealtCards {
        private static final Pattern TEXT = Pattern.compile("shuffled ([0-9]{1,9})");

        @Override
        public String text() {
            return "shuffled " + order;
        }
    }

    /**
     * Pairs, one for each of the first faces. Any further faces fill the board.
     *
     * @param kept the deck store's key for them, unless they are built in
     */
    record Pairs(Optional<String> kept, Sides sides, List<PairId> ids) implements DealtCards {
        private static final String BUILT_IN = "built-in";
        private static final Pattern TEXT = Pattern.compile("pairs (\\S+) (one-back|two-backs) ([12]+) (.+)");

        public Pairs {
            ids = List.copyOf(ids);
        }

        @Override
        public String text() {
            return String.join(
                    " ",
                    "pairs",
                    kept.orElse(BUILT_IN),
                    sides.twoBacks() ? "two-backs" : "one-back",
                    sides.second().stream().map(second -> second ? "2" : "1").collect(Collectors.joining()),
                    ids.stream().map(PairId::key).collect(Collectors.joining(" ")));
        }
    }

    /** Text that is not understood reads as {@link FirstFaces}, with which any game can be played. */
    static DealtCards of(Options options) {
        Matcher shuffled = Shuffled.TEXT.matcher(options.get(OPTION));
        Matcher pairs = Pairs.TEXT.matcher(options.get(OPTION));
        if (!pairs.matches()) {
            return shuffled.matches() ? new Shuffled(Integer.parseInt(shuffled.group(1))) : new FirstFaces();
        }
        try {
            return new Pairs(
                    Optional.of(pairs.group(1)).filter(key -> !Pairs.BUILT_IN.equals(key)),
                    new Sides(
                            pairs.group(3).chars().mapToObj(side -> side == '2').toList(),
                            "two-backs".equals(pairs.group(2))),
                    Stream.of(pairs.group(4).split(" ")).map(PairId::new).toList());
        } catch (IllegalArgumentException notAnId) {
            return new FirstFaces();
        }
    }

    default Sides sides() {
        return Sides.NONE;
    }
}
