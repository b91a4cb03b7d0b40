package org.asobiba.session;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.asobiba.core.Bot;
import org.asobiba.core.Dealer;
import org.asobiba.core.Dice;
import org.asobiba.core.Game;
import org.asobiba.core.Outcome;
import org.asobiba.core.Player;
import org.asobiba.core.Rules;
import org.asobiba.core.Standing;
import org.asobiba.core.Tracker;
import org.asobiba.core.option.BadOption;
import org.asobiba.core.option.Level;
import org.asobiba.core.option.Option;
import org.asobiba.core.option.OptionSheet;
import org.asobiba.core.option.Options;
import org.asobiba.core.option.Section;
import org.asobiba.core.text.Text;

/**
 * A game for tests. Players take turns to add 1 or 2 to their score, and the first to the goal wins. 0 takes back the
 * mover's points, and 13 is a bug in the rules. With a clock, a tick is 100 ms and the game ends after 100.
 */
record Counting(int revision, boolean party) implements Game<Integer, Counting.State, String> {
    static final Counting GAME = new Counting(1, false);

    /** It seats two people unless told otherwise. */
    static final Counting PARTY = new Counting(1, true);

    static final Option<Integer> GOAL = Option.whole("goal", 6, 1, 999);
    static final Option<Integer> CEILING = Option.whole("ceiling", 999, 1, 999).as(Option.Role.SETUP);
    static final Option<Integer> SEATS = Option.whole("seats", 0, 0, 3).as(Option.Role.SETUP);
    static final Option<Boolean> COMPUTER = Option.toggle("computer", false).as(Option.Role.SETUP);
    static final Option<Boolean> CLOCK = Option.toggle("clock", false).as(Option.Role.SETUP);
    static final Option<Boolean> OPEN = Option.toggle("open", false).as(Option.Role.SETUP);
    static final Option<String> COLOUR = Option.line("colour", "", 10).as(Option.Role.PERSONAL);
    /** With a topic, a slow dealer sets the question from it and from the players' records. */
    static final Option<String> TOPIC = Option.line("topic", "", 10).as(Option.Role.PERSONAL);

    static final Option<String> QUESTION = Option.line("question", "", 99).as(Option.Role.PERSONAL);
    static final List<Option<Integer>> HEAD_STARTS = IntStream.rangeClosed(1, 3)
            .mapToObj(seat -> Option.whole("head-start-" + seat, 0, 0, 3).asHandicap())
            .toList();
    static final Options TIMED = Options.NONE.with(CLOCK, true);
    static final Options UNTIMED_AND_OPEN = Options.NONE.with(OPEN, true);
    static final Options COMPUTER_FIRST = Options.NONE.with(SEATS, 2).with(COMPUTER, true);

    @Override
    public String id() {
        return "counting";
    }

    @Override
    public OptionSheet sheet() {
        return new OptionSheet(
                List.of(
                        Section.of("all", GOAL, CEILING, SEATS, COMPUTER, CLOCK, OPEN, COLOUR, TOPIC, QUESTION),
                        new Section("handicaps", List.copyOf(HEAD_STARTS))),
                List.of(Level.named("short"), Level.named("long").with(GOAL, 50)),
                "short");
    }

    @Override
    public List<Player> players(Options options) {
        return IntStream.range(0, seats(options))
                .mapToObj(seat -> seat == 0 && options.get(COMPUTER)
                        ? new Player.Computer("searching", pace(options))
                        : Player.PERSON)
                .toList();
    }

    @Override
    public Optional<Bot<Integer, State, String>> bot(String name, int seat, Options options, Dice dice) {
        return Optional.of(new Bot<>() {
            @Override
            public Optional<Integer> choose(State view, Thinking thinking) {
                return Optional.of(1);
            }

            @Override
            public boolean searches() {
                return true;
            }
        });
    }

    @Override
    public Text describeScore(int score, Options options) {
        return Text.of(score);
    }

    @Override
    public Rules<?, Integer, State, String> rules(Options options) {
        if (options.get(GOAL) > options.get(CEILING)) {
            throw new BadOption(GOAL, Text.of("above the ceiling"));
        }
        List<Integer> start = HEAD_STARTS.subList(0, seats(options)).stream()
                .map(options::get)
                .toList();
        return new Counter(start, options.get(GOAL), options.get(CLOCK), !options.get(OPEN));
    }

    @Override
    public Optional<Options> withPlayers(List<Player> players, Options options) {
        return Optional.of(players.size())
                .filter(count -> 2 <= count && count <= 3)
                .map(count -> options.with(SEATS, count).with(COMPUTER, players.get(0) instanceof Player.Computer))
                .filter(seated -> players(seated).equals(players));
    }

    @Override
    public List<Option<?>> seatOptions(int seat) {
        return List.of(HEAD_STARTS.get(seat));
    }

    @Override
    public List<Player.Computer> opponents(Options options) {
        return List.of(new Player.Computer("searching", pace(options)));
    }

    @Override
    public int stars(String level, int score, boolean won) {
        return won ? 2 + score % 2 : 1;
    }

    @Override
    public Optional<Dealer> dealer(Options options) {
        return Optional.of(options.get(TOPIC)).filter(topic -> !topic.isEmpty()).map(Asker::new);
    }

    private record Asker(String topic) implements Dealer {
        @Override
        public Options prepare(Options options, long seed, List<Map<String, String>> records) {
            return options.with(QUESTION, topic + records);
        }
    }

    /** Lists every event that it is given. */
    @Override
    public Optional<Tracker<String>> tracker() {
        return Optional.of(new Tracker<>() {
            @Override
            public String name() {
                return "seen";
            }

            @Override
            public Map<String, String> changes(
                    Map<String, String> record, Options options, int seat, List<String> events, int from) {
                return Map.of(
                        "seen", record.getOrDefault("seen", "") + String.join("", events.subList(from, events.size())));
            }
        });
    }

    private int seats(Options options) {
        return Math.max(party ? 2 : 1, options.get(SEATS));
    }

    record State(List<Integer> scores, int turn, int ticks) {}

    private record Counter(List<Integer> headStarts, int goal, boolean clock, boolean needsAttention)
            implements Rules<State, Integer, State, String> {
        @Override
        public String deal(Dice dice) {
            return "deal " + dice.nextInt(1_000_000);
        }

        @Override
        public State start(String deal) {
            return new State(deal.equals("over") ? List.of(goal) : headStarts, 0, 0);
        }

        @Override
        public Outcome<State, String> play(State state, int seat, Integer move) {
            if (move == 13) {
                throw new IllegalStateException("unlucky");
            }
            if (move != 0 && !moves(state, seat).contains(move)) {
                return new Outcome.Refusal<>(Text.of("Not now."));
            }
            List<Integer> scores = new ArrayList<>(state.scores());
            scores.set(seat, move == 0 ? 0 : scores.get(seat) + move);
            return new Outcome.Step<>(
                    new State(scores, (seat + 1) % scores.size(), state.ticks()), List.of("+" + move));
        }

        @Override
        public State view(State state) {
            return state;
        }

        @Override
        public List<Integer> moves(State state, int seat) {
            return state.turn() == seat && !standing(state).isOver() ? List.of(1, 2) : List.of();
        }

        @Override
        public Standing standing(State state) {
            if (Collections.max(state.scores()) >= goal) {
                return Standing.highestWins(state.scores());
            }
            return state.ticks() < 100 ? Standing.playing(state.scores()) : Standing.ended(state.scores());
        }

        @Override
        public String format(Integer move) {
            return move.toString();
        }

        @Override
        public Integer parse(String text) {
            return Integer.valueOf(text);
        }

        @Override
        public Duration tickLength() {
            return Duration.ofMillis(100);
        }

        @Override
        public OptionalInt ticksUntilChange(State state) {
            return clock ? OptionalInt.of(1) : OptionalInt.empty();
        }

        @Override
        public Outcome.Step<State, String> tick(State state) {
            return new Outcome.Step<>(new State(state.scores(), state.turn(), state.ticks() + 1), List.of("tick"));
        }
    }
}
