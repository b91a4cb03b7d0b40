package org.asobiba.reversi.school.lessons;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.engine.Analyst;
import org.asobiba.reversi.engine.SearchMonitor;
import org.asobiba.reversi.model.board.Bitboards;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.model.board.StableDiscs;
import org.asobiba.reversi.school.lessons.LessonStep.Find;
import org.asobiba.reversi.school.lessons.LessonStep.Goal;
import org.asobiba.reversi.school.lessons.LessonStep.Move;
import org.asobiba.reversi.school.lessons.LessonStep.Watch;
import org.asobiba.reversi.school.reasons.Areas;
import org.junit.jupiter.api.Test;

/** Has the rules and the engine confirm what the lessons say. Reading a lesson has already checked its lines and counts. */
class LessonsTest {
    /** The positions were chosen with a margin of 5 discs or more, so that better weights do not undo them. */
    private static final double MARGIN = 2;

    private static final int DEPTH = 8;
    private static final int OPENING_DEPTH = 13;
    private static final List<Lesson> LESSONS =
            Lessons.IDS.stream().map(Lessons::load).toList();
    private static final List<LessonStep> STEPS =
            LESSONS.stream().flatMap(lesson -> lesson.steps().stream()).toList();
    private static final List<Locale> LANGUAGES =
            List.of(Locale.ENGLISH, Locale.JAPANESE, Locale.forLanguageTag("ja-Hira"));

    private final Goals goals = new Goals();
    private final Analyst analyst = new Analyst(1);

    @Test
    void theRightMovesAreExactlyThoseThatMeetTheGoal() {
        forEach(Move.class, (step, move) -> {
            String name = step.key().substring(step.key().indexOf('.') + 1);
            assertThat(Square.in(move.rightMoves()))
                    .as(step.key())
                    .isEqualTo(Square.in(goals.met(move.goal(), step.position(), move.choices(), name)));
        });
    }

    @Test
    void aMoveThatIsTaughtAsBetterIsClearlyBetter() {
        List<String> checked = new ArrayList<>();
        forEach(Move.class, (step, move) -> {
            if (move.estimated()) {
                Map<Square, Double> values = values(step.position(), DEPTH);
                double worstRight = Square.in(move.rightMoves()).stream()
                        .mapToDouble(values::get)
                        .min()
                        .orElseThrow();
                move.wrong()
                        .forEach(line -> assertThat(values.get(line.moves().get(0)))
                                .as(step.key() + " " + line.moves())
                                .isLessThan(worstRight - MARGIN));
                checked.add(step.key());
            }
        });
        assertThat(checked).hasSizeGreaterThan(15);
    }

    @Test
    void anEndingIsPlayedOutPerfectlyAfterTheMoveInQuestion() {
        forEach(Move.class, (step, move) -> {
            if (move.goal() == Goal.WIN) {
                lines(step).forEach(line -> assertPerfect(step, line, 1));
            }
        });
        assertPerfect(step("fewer.comeback"), line("fewer.comeback"), 0);
    }

    @Test
    void theSquaresToFindAreAllThereAre() {
        forEach(
                Find.class,
                (step, find) -> assertThat(Square.in(find.squares()))
                        .as(step.key())
                        .isEqualTo(Stream.of(Square.values())
                                .filter(square -> isTarget(step, find, square))
                                .toList()));
    }

    @Test
    void everyDiscThatIsCalledUnstableIsTurnedByItsLine() {
        forEach(Find.class, (step, find) -> {
            if (find.target() == LessonStep.Target.STABLE) {
                for (Square disc : Square.in(step.position().discs(step.learner()) & ~find.squares())) {
                    LessonLine line = new LessonLine(
                            step.position(), step.learner(), find.refutations().get(disc), Map.of());
                    assertThat(line.end().at(disc))
                            .as(step.key() + " " + disc)
                            .contains(step.learner().opponent());
                }
            }
        });
    }

    @Test
    void theNumbersAndFactsInTheSentencesHold() {
        assertThat(Stream.of("trapping.row", "trapping.diagonal", "trapping.directions")
                        .map(key -> line(key).claims().get(Measure.TURNED)))
                .containsExactly("3", "3", "4");
        assertThat(step("mobility.find").position().legalMoves()).hasSize(3);
        assertThat(lines(step("corners.tempting")).map(line -> Long.bitCount(Measure.TURNED.squares(line))))
                .containsExactly(1, 5);
        assertThat(Stream.of("passing.white", "passing.yours"))
                .allMatch(key ->
                        step(key).position().play(line(key).moves().get(0)).mustPass());
        assertThat(step("passing.last").position().leader()).contains(DiscColour.WHITE);
        assertThat(line("passing.all").end().white()).isZero();
        assertThat(step("fewer.comeback").position().count(DiscColour.BLACK)).isLessThan(10);
        assertThat(line("fewer.greedy").moves().get(0).bit())
                .isEqualTo(goals.met(
                        Goal.MOST_TURNED,
                        step("fewer.greedy").position(),
                        step("fewer.greedy").position().moveMask(),
                        ""));
        LessonLine tiger = line("openings.tiger");
        assertThat(Long.bitCount(tiger.start().flips(Square.C3)
                        | tiger.start().play(Square.C3).flips(Square.D3)
                        | tiger.start().play(Square.C3).play(Square.D3).flips(Square.C4)))
                .isEqualTo(1);
        assertThat(step("squeeze.forced").position().legalMoves()).containsExactly(Square.B7);
        assertThat(repliesToRightMove("squeeze.one")).containsExactly(Square.B2);
        assertThat(repliesToRightMove("squeeze.two")).hasSize(2).isSubsetOf(Square.B2, Square.G2, Square.B7, Square.G7);
        assertThat(repliesToRightMove("counting.pass")).isEmpty();
        assertThat(Areas.wedged(
                        step("wedges.between").position(),
                        line("wedges.between").moves().get(0)))
                .isNotZero();
        assertThat(Long.bitCount(Measure.STABLE.squares(line("wedges.again")) & 0x8080_8080_8080_8080L))
                .isEqualTo(7);
        assertThat(Stream.of("pair", "find", "three", "five", "regions")
                        .map(name -> holes(step("parity." + name).position())))
                .containsExactly(List.of(2), List.of(2, 3, 4), List.of(1, 2), List.of(2, 3), List.of(1, 2, 2));
        assertThat(Stream.of("two", "less", "corner", "pass", "four", "last")
                        .map(name -> step("counting." + name).position().empties()))
                .containsExactly(2, 2, 2, 3, 4, 2);
        assertThat(lines(step("counting.less")).map(line -> Long.bitCount(Measure.TURNED.squares(line))))
                .isSorted()
                .doesNotHaveDuplicates();
    }

    @Test
    void theParallelIsTheWeakestOfTheThreeOpenings() {
        Map<Square, Double> values = values(Position.START.play(Square.F5), OPENING_DEPTH);
        assertThat(values.get(Square.F4)).isLessThan(Math.min(values.get(Square.D6), values.get(Square.F6)));
        assertThat(Math.abs(values.get(Square.D6) - values.get(Square.F6))).isLessThan(4);
    }

    @Test
    void everyStepHasItsFewWordsInEveryLanguage() {
        for (LessonStep step : STEPS) {
            List<Text> texts = new ArrayList<>(List.of(step.question(), step.explanation(), step.advice()));
            lines(step).forEach(line -> texts.addAll(line.words()));
            texts.forEach(text -> {
                assertThat(text.in(Locale.ENGLISH).split(" ")).as(step.key()).hasSizeBetween(1, 20);
                assertThat(LANGUAGES.stream().map(text::in)).as(step.key()).noneMatch(words -> words.contains("{"));
                assertThat(text.in(LANGUAGES.get(2))).as(step.key()).doesNotContainPattern("\\p{IsHan}");
            });
        }
        assertThat(LESSONS)
                .hasSize(15)
                .allMatch(lesson -> lesson.steps().size() >= 4
                        && !lesson.moral().in(Locale.JAPANESE).isEmpty());
    }

    private void assertPerfect(LessonStep step, LessonLine line, int from) {
        Position position = line.start();
        for (int index = 0; index < line.moves().size(); index++) {
            Position here = position;
            Square move = line.moves().get(index);
            if (index >= from) {
                int best = here.legalMoves().stream()
                        .mapToInt(each -> goals.exactValue(here, each))
                        .max()
                        .orElseThrow();
                assertThat(goals.exactValue(here, move))
                        .as(step.key() + " " + move)
                        .isEqualTo(best);
            }
            position = here.play(move).passIfForced();
        }
    }

    /** By depth and not by time, so that a busy machine gets the same values. */
    private Map<Square, Double> values(Position position, int depth) {
        Map<Square, Double> values = new EnumMap<>(Square.class);
        analyst.analyse(
                position,
                moves -> {
                    if (values.isEmpty()
                            && moves.stream()
                                    .allMatch(move -> move.depth() >= depth
                                            || move.value().exact())) {
                        moves.forEach(move ->
                                values.put(move.value().square(), move.value().discs()));
                    }
                },
                new SearchMonitor(() -> !values.isEmpty(), fraction -> {}));
        return values;
    }

    private static boolean isTarget(LessonStep step, Find find, Square square) {
        Position position = step.position();
        long empty = ~(position.black() | position.white());
        boolean own = square.isIn(position.discs(step.learner()));
        int fromSide = Math.min(square.column(), 7 - square.column());
        int fromTop = Math.min(square.row(), 7 - square.row());
        return switch (find.target()) {
            case MOVES -> position.isLegal(square);
            case CORNERS -> fromSide + fromTop == 0;
            case X_SQUARES -> fromSide == 1 && fromTop == 1;
            case C_SQUARES -> fromSide + fromTop == 1 && square.isIn(Bitboards.around(step.marked()));
            case STABLE -> own && square.isIn(StableDiscs.of(position));
            case FRONTIER -> own && square.isIn(Bitboards.around(empty));
            case ODD_REGIONS -> square.isIn(empty) && Long.bitCount(Areas.region(position, square)) % 2 == 1;
        };
    }

    private static List<Integer> holes(Position position) {
        return Square.in(~(position.black() | position.white())).stream()
                .map(square -> Areas.region(position, square))
                .distinct()
                .map(Long::bitCount)
                .sorted()
                .toList();
    }

    private static List<Square> repliesToRightMove(String key) {
        return step(key).position().play(line(key).moves().get(0)).legalMoves();
    }

    private static LessonStep step(String key) {
        return STEPS.stream().filter(step -> step.key().equals(key)).findFirst().orElseThrow();
    }

    /** The line to watch, or the first right one. */
    private static LessonLine line(String key) {
        return lines(step(key)).findFirst().orElseThrow();
    }

    private static Stream<LessonLine> lines(LessonStep step) {
        if (step.task() instanceof Move move) {
            return Stream.concat(move.right().stream(), move.wrong().stream());
        }
        return step.task() instanceof Watch watch ? Stream.of(watch.line()) : Stream.empty();
    }

    private static <T> void forEach(Class<T> kind, BiConsumer<LessonStep, T> check) {
        List<LessonStep> steps =
                STEPS.stream().filter(step -> kind.isInstance(step.task())).toList();
        assertThat(steps).isNotEmpty();
        steps.forEach(step -> check.accept(step, kind.cast(step.task())));
    }
}
