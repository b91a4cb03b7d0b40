package org.asobiba.cli.toy;

import java.util.List;
import org.asobiba.core.Dice;
import org.asobiba.core.Game;
import org.asobiba.core.Outcome;
import org.asobiba.core.Player;
import org.asobiba.core.Rules;
import org.asobiba.core.Standing;
import org.asobiba.core.option.BadOption;
import org.asobiba.core.option.Level;
import org.asobiba.core.option.Option;
import org.asobiba.core.option.OptionSheet;
import org.asobiba.core.option.Options;
import org.asobiba.core.option.Section;
import org.asobiba.core.text.Text;

/** A game for tests: two seats take turns to step on, and whoever reaches the line wins. */
public final class Race implements Game<String, Integer, String> {
    public static final Option<Integer> LENGTH = Option.whole("length", 3, 1, 20);
    public static final Option<Integer> LANES = Option.whole("lanes", 2, 1, 9);

    @Override
    public String id() {
        return "race";
    }

    @Override
    public List<Player> players(Options options) {
        return List.of(Player.PERSON, Player.PERSON);
    }

    @Override
    public OptionSheet sheet() {
        Section all =
                Section.of("all", LENGTH, LANES, Option.line("name", "", 10).as(Option.Role.PERSONAL));
        return new OptionSheet(
                List.of(all), List.of(Level.named("short"), Level.named("long").with(LENGTH, 6)), "short");
    }

    @Override
    public Rules<?, String, Integer, String> rules(Options options) {
        if (options.get(LANES) > options.get(LENGTH)) {
            throw new BadOption(LANES, Text.of("No more than the length."));
        }
        return new Track(options.get(LENGTH));
    }

    private record Track(int length) implements Rules<Integer, String, Integer, String> {
        @Override
        public String deal(Dice dice) {
            return "0";
        }

        @Override
        public Integer start(String deal) {
            return Integer.valueOf(deal);
        }

        @Override
        public List<String> moves(Integer steps, int seat) {
            return steps < length && steps % 2 == seat ? List.of("step") : List.of();
        }

        @Override
        public Outcome<Integer, String> play(Integer steps, int seat, String move) {
            return moves(steps, seat).contains(move)
                    ? new Outcome.Step<>(steps + 1, List.of(move))
                    : new Outcome.Refusal<>(Text.of("Not now."));
        }

        @Override
        public Standing standing(Integer steps) {
            List<Integer> scores = List.of((steps + 1) / 2, steps / 2);
            return (steps < length ? Standing.playing(scores) : Standing.highestWins(scores)).afterTurns(steps);
        }

        @Override
        public String format(String move) {
            return move;
        }

        @Override
        public Integer view(Integer steps) {
            return steps;
        }

        @Override
        public String parse(String text) {
            return text;
        }
    }
}
