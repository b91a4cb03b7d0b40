package org.asobiba.testkit;

import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.asobiba.core.Dice;
import org.asobiba.core.Game;
import org.asobiba.core.Outcome;
import org.asobiba.core.Rules;
import org.asobiba.core.Standing;
import org.asobiba.core.option.Level;
import org.asobiba.core.option.Option;
import org.asobiba.core.option.OptionSheet;
import org.asobiba.core.option.Options;
import org.asobiba.core.option.Section;
import org.asobiba.core.text.Text;

/** A sound toy game for tests to break: find a hidden digit. After a miss, the next guess waits three ticks. */
class Guess implements Game<Integer, Guess.View, String>, Rules<Guess.State, Integer, Guess.View, String> {
    static final Option<Integer> DIGITS = Option.whole("digits", 9, 2, 9);
    static final Section BOARD = Section.of("board", DIGITS);

    @Override
    public String id() {
        return "guess";
    }

    @Override
    public OptionSheet sheet() {
        return new OptionSheet(
                List.of(BOARD), List.of(Level.named("easy").with(DIGITS, 5), Level.named("hard")), "easy");
    }

    @Override
    public Rules<?, Integer, View, String> rules(Options options) {
        return this;
    }

    @Override
    public String deal(Dice dice) {
        return format(dice.nextInt(9));
    }

    @Override
    public State start(String deal) {
        return new State(parse(deal), new View(0, 0, false));
    }

    @Override
    public Outcome<State, String> play(State state, int seat, Integer move) {
        if (!moves(state.shown(), seat).contains(move)) {
            return new Outcome.Refusal<>(Text.of("not now"));
        }
        boolean found = move == state.hidden();
        View next = new View(state.shown().tries() + 1, found ? 0 : 3, found);
        return new Outcome.Step<>(new State(state.hidden(), next), List.of(report(state, move)));
    }

    String report(State state, int move) {
        return "tried " + move;
    }

    @Override
    public View view(State state) {
        return state.shown();
    }

    @Override
    public List<Integer> moves(View view, int seat) {
        return view.found() || view.delay() > 0
                ? List.of()
                : IntStream.range(0, 9).boxed().toList();
    }

    @Override
    public Standing standing(State state) {
        List<Integer> scores = List.of(state.shown().tries());
        return state.shown().found() ? Standing.wonBy(0, scores) : Standing.playing(scores);
    }

    @Override
    public String format(Integer move) {
        return "d" + move;
    }

    @Override
    public Integer parse(String text) {
        if (!text.matches("d[0-8]")) {
            throw new IllegalArgumentException(text);
        }
        return Integer.valueOf(text.substring(1));
    }

    @Override
    public OptionalInt ticksUntilChange(State state) {
        return state.shown().delay() > 0 ? OptionalInt.of(1) : OptionalInt.empty();
    }

    @Override
    public Outcome.Step<State, String> tick(State state) {
        View next = new View(state.shown().tries(), state.shown().delay() - 1, false);
        return new Outcome.Step<>(new State(state.hidden(), next), next.delay() == 0 ? List.of("ready") : List.of());
    }

    record State(int hidden, View shown) {}

    record View(int tries, int delay, boolean found) {}
}
