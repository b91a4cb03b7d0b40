package org.asobiba.reversi.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.asobiba.core.Dice;
import org.asobiba.reversi.engine.search.DepthLimit;
import org.asobiba.reversi.engine.search.ScoredMove;
import org.asobiba.reversi.engine.search.SearchBudget;
import org.asobiba.reversi.engine.search.SearchRequest;
import org.asobiba.reversi.engine.search.Searcher;
import org.asobiba.reversi.model.board.Bitboards;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class EngineTest {
    private static final Duration AMPLE = Duration.ofHours(1);
    private static final Engine ENGINE = new Engine();

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 4, 5, 6})
    void eachQuickLevelScoresAtLeast75PercentAgainstTheOneBelow(int number) {
        Dice dice = new Dice(number);

        assertThat(score(200, player(EngineLevel.of(number), dice), player(EngineLevel.of(number - 1), dice)))
                .isGreaterThanOrEqualTo(0.75);
    }

    @Test
    void aBeginnerWhoTakesTheMostDiscsOftenBeatsLevelOne() {
        Dice dice = new Dice(1);
        Function<Position, Square> greedy = position -> Collections.max(
                dice.shuffled(position.legalMoves()),
                Comparator.comparingInt(move -> Long.bitCount(position.flips(move))));

        assertThat(score(100, greedy, player(EngineLevel.ONE, dice))).isGreaterThan(0.4);
    }

    @Test
    void aWeakLevelErrsByTurningMoreDiscsAndByPlayingBesideCorners() {
        long besideCorners = Bitboards.around(Bitboards.CORNERS) & ~Bitboards.CORNERS;
        Dice dice = new Dice(1);
        int errors = 0;
        int greedyOrCareless = 0;
        for (int seed = 0; seed < 300; seed++) {
            Position position = Games.random(seed, 35);
            Square best = ENGINE.staticValues(position).get(0).square();
            Square move = player(EngineLevel.TWO, dice).apply(position);
            if (move != best) {
                errors++;
                boolean greedy = Long.bitCount(position.flips(move)) > Long.bitCount(position.flips(best));
                greedyOrCareless += greedy || move.isIn(besideCorners) ? 1 : 0;
            }
        }

        assertThat(errors).isGreaterThan(100);
        assertThat(greedyOrCareless).isGreaterThan(errors * 9 / 10);
    }

    @ParameterizedTest
    @EnumSource(EngineLevel.class)
    void everyLevelAnswersF5WithThePerpendicularAndTheDiagonalAndRarelyTheParallel(EngineLevel level) {
        Function<Position, Square> player = player(level, new Dice(1));

        Map<Square, Long> replies = Stream.generate(() -> player.apply(Position.START.play(Square.F5)))
                .limit(400)
                .collect(Collectors.groupingBy(Function.identity(), Collectors.counting()));

        assertThat(replies.get(Square.D6)).isGreaterThan(100);
        assertThat(replies.get(Square.F6)).isGreaterThan(80);
        assertThat(replies.getOrDefault(Square.F4, 0L)).isLessThan(40);
    }

    @Test
    void theTopLevelOnOneThreadPlaysTheSameGameFromTheSameDice() {
        Supplier<Position> game = () -> {
            Engine engine = new Engine(1, true);
            Dice dice = new Dice(1);
            Function<Position, Square> top = position -> engine.choose(
                            position,
                            EngineLevel.NINE,
                            SearchBudget.ofWorkAlone(Duration.ofMillis(3), () -> false),
                            dice)
                    .orElseThrow();
            return play(top, top);
        };

        assertThat(game.get()).isEqualTo(game.get());
    }

    @Test
    void aTableThatIsKeptSparesMostOfARepeatedSearch() {
        SearchRequest request = SearchRequest.bestMove(Games.random(1, 40));
        Searcher searcher = new Searcher(16, 1);
        searcher.search(request, new DepthLimit(8, 0), SearchBudget.unlimited(() -> false));
        long first = searcher.nodes();

        searcher.search(request, new DepthLimit(8, 0), SearchBudget.unlimited(() -> false));

        assertThat(searcher.nodes()).isLessThan(first / 4);
    }

    @Test
    void theSameDiceGiveTheSameGameAndOtherDiceAnother() {
        Position end = play(player(EngineLevel.SIX, new Dice(1)), player(EngineLevel.TWO, new Dice(2)));

        assertThat(play(player(EngineLevel.SIX, new Dice(1)), player(EngineLevel.TWO, new Dice(2))))
                .isEqualTo(end);
        assertThat(play(player(EngineLevel.SIX, new Dice(3)), player(EngineLevel.TWO, new Dice(4))))
                .isNotEqualTo(end);
    }

    @ParameterizedTest
    @ValueSource(ints = {40, 18})
    void afterForgettingAnAnswerDoesNotDependOnEarlierSearches(int empties) {
        SearchRequest request = SearchRequest.bestMove(Games.random(1, empties));
        Searcher searcher = new Searcher(14, 1);
        Duration time = Duration.ofMillis(40);
        List<ScoredMove> fresh =
                searcher.search(request, DepthLimit.UNLIMITED, SearchBudget.ofWorkAlone(time, () -> false));

        searcher.search(request, DepthLimit.UNLIMITED, SearchBudget.ofWorkAlone(time.multipliedBy(3), () -> false));

        assertThat(searcher.forget().search(request, DepthLimit.UNLIMITED, SearchBudget.ofWorkAlone(time, () -> false)))
                .isEqualTo(fresh);
    }

    @Test
    void aSearchReportsProgressAndStopsWithALegalMoveWhenCancelled() {
        Position position = Games.random(2, 40);
        List<Double> reports = new ArrayList<>();

        Optional<Square> move = ENGINE.choose(
                position,
                EngineLevel.NINE,
                AMPLE,
                new Dice(1),
                new SearchMonitor(() -> reports.size() == 2, reports::add));

        assertThat(position.legalMoves()).contains(move.orElseThrow());
        assertThat(reports)
                .hasSize(2)
                .isSorted()
                .allSatisfy(part -> assertThat(part).isStrictlyBetween(0.0, 1.0));
    }

    @Test
    void withNoTimeAtAllEveryMoveStillGetsAValue() {
        Position position = Games.random(3, 30);

        assertThat(ENGINE.values(position, Duration.ZERO, SearchMonitor.NONE))
                .extracting(MoveValue::square)
                .containsExactlyInAnyOrderElementsOf(position.legalMoves());
    }

    @Property(tries = 30, seed = "6")
    void nearTheEndEveryMoveGetsItsExactValueBestFirst(@ForAll long seed) {
        Position position = Games.random(seed, 7);

        List<MoveValue> values = ENGINE.values(position, AMPLE, SearchMonitor.NONE);

        assertThat(values)
                .isSortedAccordingTo(
                        Comparator.comparingDouble(MoveValue::discs).reversed())
                .containsExactlyInAnyOrderElementsOf(position.legalMoves().stream()
                        .map(move -> new MoveValue(move, -Games.minimax(position.play(move)), true))
                        .toList());
    }

    @Test
    void theQuickSearchTakesAWipeOutUnlessItIsForbidden() {
        Position position = Position.START;
        for (String move : "e6 f4 e3 f6 g5 d6 e7 f5".split(" ")) {
            position = position.play(Square.parse(move).orElseThrow());
        }

        assertThat(ENGINE.quickMove(position, -1L)).contains(Square.C5);
        assertThat(ENGINE.quickMove(position, ~Square.C5.bit()).orElseThrow())
                .isIn(position.legalMoves())
                .isNotEqualTo(Square.C5);
        assertThat(ENGINE.quickMove(position, Square.A1.bit())).isEmpty();
    }

    @Test
    void aSideWithNoMoveGetsNone() {
        Position stuck = Position.of("XO" + "-".repeat(62), DiscColour.WHITE);

        assertThat(ENGINE.choose(stuck, EngineLevel.EIGHT, AMPLE, new Dice(1), SearchMonitor.NONE))
                .isEmpty();
        assertThat(ENGINE.values(stuck, AMPLE, SearchMonitor.NONE)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 10})
    void thereAreOnlyNineLevels(int number) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> EngineLevel.of(number))
                .withMessageContaining("1 to 9");
    }

    private static Function<Position, Square> player(EngineLevel level, Dice dice) {
        return position ->
                ENGINE.choose(position, level, AMPLE, dice, SearchMonitor.NONE).orElseThrow();
    }

    private static double score(int games, Function<Position, Square> first, Function<Position, Square> second) {
        int winsLessLosses = 0;
        for (int pair = 0; pair < games / 2; pair++) {
            winsLessLosses += Integer.signum(play(first, second).officialLead(DiscColour.BLACK));
            winsLessLosses += Integer.signum(play(second, first).officialLead(DiscColour.WHITE));
        }
        return 0.5 + 0.5 * winsLessLosses / games;
    }

    private static Position play(Function<Position, Square> black, Function<Position, Square> white) {
        Position position = Position.START;
        while (!position.isOver()) {
            position = position.play((position.toMove() == DiscColour.BLACK ? black : white).apply(position))
                    .passIfForced();
        }
        return position;
    }
}
