package org.asobiba.reversi.preferences;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.asobiba.core.Dice;
import org.asobiba.core.Outcome;
import org.asobiba.core.match.Replay;
import org.asobiba.core.match.Simulation;
import org.asobiba.core.option.BadOption;
import org.asobiba.core.option.Options;
import org.asobiba.core.platform.OptionTexts;
import org.asobiba.core.platform.Variant;
import org.asobiba.core.save.SaveFormat;
import org.asobiba.core.save.SavedGame;
import org.asobiba.reversi.engine.bots.Strategy;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.classic.ClassicBoard;
import org.asobiba.reversi.model.classic.ClassicEvent;
import org.asobiba.reversi.model.classic.ClassicMove;
import org.asobiba.reversi.model.classic.ClassicRules;
import org.asobiba.reversi.model.classic.TimeLeft;
import org.asobiba.reversi.model.openings.BalancedOpenings;
import org.asobiba.reversi.model.play.ColourSeats;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MatchOptionsTest {
    private static final ClassicGame GAME = new ClassicGame();

    @ParameterizedTest
    @CsvSource({
        "corners=1, X---",
        "corners=2, X--X",
        "corners=3, XX-X",
        "corners=4, XXXX",
        "corners=2 colour=white, O--O",
        "computer-corners=1, O---",
        "computer-corners=1 colour=white, X---",
        "corners=1 corners-2=4, X---",
        "corners=1 corners-2=4 opponent=person, OO-O",
        "corners=2 corners-2=2 computer-corners=4 opponent=person, ----",
        "corners=1 opening=tiger, X---"
    })
    void cornersGoToWhoeverHasMoreAndAreNoHelp(String settings, String corners) {
        ClassicBoard board = start(settings, 1);
        String cells = board.position().cells();

        assertThat("" + cells.charAt(0) + cells.charAt(7) + cells.charAt(56) + cells.charAt(63))
                .isEqualTo(corners);
        assertThat(board.played()).isZero();
        assertThat(board.position().toMove()).isEqualTo(DiscColour.BLACK);
        assertThat(board.assistance().used()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({
        "extra-minutes=3 extra-minutes-2=1, 8, 5",
        "extra-minutes=3 extra-minutes-2=3 colour=white, 5, 8",
        "extra-minutes=3 extra-minutes-2=1 opponent=person, 8, 6"
    })
    void extraTimeGoesToItsPerson(String settings, int black, int white) {
        assertThat(start("clock-minutes=5 " + settings, 1).clock().orElseThrow().now())
                .isEqualTo(new TimeLeft(Duration.ofMinutes(black), Duration.ofMinutes(white)));
    }

    @Test
    void aNamedOpeningIsOnTheBoardAndAnUnknownOneIsRefused() {
        assertThat(start("opening=Tiger", 1).line().deal()).isEqualTo("standard f5d6c3d3c4");
        assertThatThrownBy(() -> start("opening=unicorn", 1))
                .isInstanceOf(BadOption.class)
                .hasMessageContaining("unicorn");
    }

    @Test
    void aBalancedOpeningGoesByTheSeedAndIsNoHelp() {
        ClassicBoard board = start("opening=balanced", 1);

        assertThat(board.line().squares()).isIn(BalancedOpenings.all());
        assertThat(board.assistance().used()).isFalse();
        assertThat(start("opening=balanced", 1)).isEqualTo(board);
        assertThat(start("opening=balanced", 2).line()).isNotEqualTo(board.line());
    }

    @ParameterizedTest
    @CsvSource({
        "clock-minutes=5, true",
        "opening=balanced, true",
        "opening=tiger, false",
        "corners=1, false",
        "clock-minutes=5 extra-minutes=1, false"
    })
    void eachKeepsItsStatisticsApartAndOutlastsAChangeOfLevel(String settings, boolean even) {
        Options moved = GAME.sheet().atStep(options(settings), "5");

        assertThat(Variant.of(GAME.sheet(), moved)).isEqualTo(new Variant("5", texts(settings)));
        assertThat(GAME.rules(moved).settings().isEven()).isEqualTo(even);
    }

    @Test
    void onlyAGameWithAClockPausesWhenThePlayerLooksAway() {
        assertThat(GAME.rules(options("clock-minutes=1")).needsAttention()).isTrue();
        assertThat(GAME.rules(options("increment-seconds=1")).needsAttention()).isFalse();
    }

    @Test
    void aStoredGameOfTheSecondRevisionKeepsItsClocks() throws IOException {
        try (InputStream in = getClass().getResourceAsStream("classic-2.asobiba")) {
            ClassicBoard end = Replay.finished(
                            GAME, SaveFormat.read(new String(in.readAllBytes(), StandardCharsets.UTF_8)))
                    .view();

            assertThat(end.clock().orElseThrow().now()).isEqualTo(new TimeLeft(Duration.ZERO, Duration.ofSeconds(116)));
            assertThat(end.winner()).contains(DiscColour.WHITE);
        }
    }

    @Test
    void aLossOnTimeIsInTheSave() {
        Options options = options("clock-minutes=1");
        List<SavedGame> saves = new ArrayList<>();
        new Simulation<>(GAME, options, List.of("table", "idle")).run(1, 1, match -> saves.add(match.save()));

        Replay<ClassicMove, ClassicBoard, ClassicEvent> replay =
                Replay.finished(GAME, SaveFormat.read(SaveFormat.write(saves.get(0))));

        assertThat(replay.view().outOfTime()).contains(DiscColour.WHITE);
        assertThat(replay.standing().winner()).hasValue(0);
    }

    /** The computer plays Black against chance, and every move takes all that was allowed and the most overhead. */
    @ParameterizedTest
    @CsvSource({"1, 0, 10", "1, 60, 600", "3, 2, 150", "20, 0, 800"})
    void theComputerNeverRunsOutOfTimeAndYetThinks(int minutes, int increment, int leastSeconds) {
        ClassicRules rules = GAME.rules(options("clock-minutes=" + minutes + " increment-seconds=" + increment));
        TimeBudget budget = new TimeBudget(Duration.ofSeconds(30), Duration.ofMillis(650));
        Dice dice = new Dice(minutes);
        ClassicBoard board = rules.start("standard");
        Duration thought = Duration.ZERO;
        while (!board.isOver()) {
            int seat = ColourSeats.of(board.position().toMove());
            if (seat == 0) {
                board = after(rules, board, Duration.ofMillis(650));
                Duration cap = budget.forMove(board);
                thought = thought.plus(cap);
                board = after(rules, board, cap.plusMillis(150));
            }
            assertThat(board.outOfTime()).isEmpty();
            board = ((Outcome.Step<ClassicBoard, ClassicEvent>) rules.play(
                            board, seat, dice.pick(rules.moves(board, seat)).orElseThrow()))
                    .state();
        }
        assertThat(thought).isGreaterThan(Duration.ofSeconds(leastSeconds));
    }

    @Test
    void theLevelsAreTheEnginesAfterAGentleOne() {
        assertThat(ClassicLevel.all())
                .extracting(ClassicLevel::bot)
                .startsWith("gentle", "level:1")
                .doesNotHaveDuplicates();
        assertThat(ClassicLevel.all())
                .extracting(level -> level.name().in(Locale.ENGLISH))
                .startsWith("Acorn", "Sprout")
                .doesNotHaveDuplicates();
        assertThat(Strategy.named(Strategy.LEVEL + ReversiOptions.TOP_LEVEL, new Dice(1)))
                .isPresent();
        assertThat(Strategy.named(Strategy.LEVEL + (ReversiOptions.TOP_LEVEL + 1), new Dice(1)))
                .isEmpty();
    }

    private static ClassicBoard after(ClassicRules rules, ClassicBoard board, Duration time) {
        ClassicBoard later = board;
        for (long tick = time.dividedBy(rules.tickLength()); tick > 0 && !later.isOver(); tick--) {
            later = rules.tick(later).state();
        }
        return later;
    }

    private static ClassicBoard start(String settings, long seed) {
        ClassicRules rules = GAME.rules(options(settings));
        return rules.start(rules.deal(new Dice(seed)));
    }

    private static Options options(String settings) {
        return OptionTexts.read(GAME.sheet(), GAME.sheet().defaults(), texts(settings));
    }

    private static Map<String, String> texts(String settings) {
        return Stream.of(settings.split(" "))
                .map(pair -> pair.split("="))
                .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1]));
    }
}
