package org.asobiba.storage;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.asobiba.core.Dice;
import org.asobiba.core.Game;
import org.asobiba.core.Outcome;
import org.asobiba.core.Player;
import org.asobiba.core.Rules;
import org.asobiba.core.Standing;
import org.asobiba.core.match.Match;
import org.asobiba.core.match.MatchContext;
import org.asobiba.core.match.Setup;
import org.asobiba.core.option.BadOption;
import org.asobiba.core.option.Level;
import org.asobiba.core.option.Option;
import org.asobiba.core.option.OptionSheet;
import org.asobiba.core.option.Options;
import org.asobiba.core.option.Section;
import org.asobiba.core.save.SavedGame;
import org.asobiba.core.text.Text;

/** A game for tests: throw two darts for any points you like, and beat par. A miss stands for taking help. */
record Darts(boolean lowScoreIsBest) implements Game<Integer, List<Integer>, String> {
    static final Darts GAME = new Darts(false);
    static final Option<Integer> PAR = Option.whole("par", 10, 1, 99);
    static final Option<Integer> TOP = Option.whole("top", 50, 1, 99).asHandicap();
    static final Option<String> BOARD = Option.line("board", "", 10);
    static final Option<Integer> PEOPLE = Option.whole("people", 1, 0, 2).as(Option.Role.SETUP);
    static final Option<String> NAME = Option.line("name", "", 10).as(Option.Role.PERSONAL);
    static final Options EASY = Options.NONE;
    static final Options HARD = EASY.with(PAR, 20);

    static Match<Integer, List<Integer>, String> match(long seed, int... darts) {
        return GAME.match(EASY, seed, darts);
    }

    Match<Integer, List<Integer>, String> match(Options options, long seed, int... darts) {
        return match(this, options, seed, darts);
    }

    static <V, E> Match<Integer, V, E> match(Game<Integer, V, E> game, Options options, long seed, int... darts) {
        var match = Match.start(Setup.seeded(game, options, seed, false), MatchContext.TIMELESS);
        IntStream.of(darts).forEach(points -> match.submit(0, points));
        return match;
    }

    static Match<Integer, List<Integer>, String> resume(SavedGame saved, int... darts) {
        var match = Match.resume(GAME, saved, MatchContext.TIMELESS);
        match.resume();
        IntStream.of(darts).forEach(points -> match.submit(0, points));
        return match;
    }

    @Override
    public String id() {
        return "darts";
    }

    @Override
    public OptionSheet sheet() {
        return new OptionSheet(
                List.of(Section.of("all", PAR, TOP, BOARD, PEOPLE, NAME)),
                List.of(Level.named("easy"), new Level("hard", HARD)),
                "easy");
    }

    @Override
    public List<Player> players(Options options) {
        return IntStream.range(0, 2)
                .mapToObj(
                        seat -> seat < options.get(PEOPLE) ? Player.PERSON : new Player.Computer("idle", pace(options)))
                .toList();
    }

    @Override
    public Text describeScore(int score, Options options) {
        return Text.of(score + " points");
    }

    @Override
    public Rules<?, Integer, List<Integer>, String> rules(Options options) {
        if (options.get(PAR) > options.get(TOP)) {
            throw new BadOption(TOP, Text.of("below par"));
        }
        return new Throwing(options.get(PAR), true);
    }

    record Throwing(int par, boolean hasScore) implements Rules<List<Integer>, Integer, List<Integer>, String> {
        @Override
        public Standing standing(List<Integer> darts) {
            int sum = darts.stream().reduce(0, Integer::sum);
            List<Integer> scores = hasScore ? List.of(sum, par) : List.of();
            Standing unscored = sum == par ? Standing.drawn() : Standing.wonBy(sum > par ? 0 : 1);
            Standing over = hasScore ? Standing.highestWins(scores) : unscored;
            return (darts.size() < 2 ? Standing.playing(scores) : over).withHelp(darts.contains(0));
        }

        @Override
        public Outcome<List<Integer>, String> play(List<Integer> darts, int seat, Integer points) {
            return new Outcome.Step<>(
                    Stream.concat(darts.stream(), Stream.of(points)).toList(), List.of());
        }

        @Override
        public List<Integer> start(String deal) {
            return List.of();
        }

        @Override
        public String deal(Dice dice) {
            return Integer.toString(dice.nextInt(10));
        }

        @Override
        public List<Integer> moves(List<Integer> darts, int seat) {
            return List.of();
        }

        @Override
        public List<Integer> view(List<Integer> darts) {
            return darts;
        }

        @Override
        public Integer parse(String text) {
            return Integer.valueOf(text);
        }

        @Override
        public String format(Integer points) {
            return points.toString();
        }
    }
}
