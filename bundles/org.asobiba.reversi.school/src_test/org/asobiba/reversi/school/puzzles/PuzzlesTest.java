package org.asobiba.reversi.school.puzzles;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.zip.CRC32;
import org.asobiba.reversi.engine.MoveValue;
import org.asobiba.reversi.model.board.Bitboards;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.model.board.Symmetry;
import org.asobiba.reversi.school.reasons.Continuation;
import org.junit.jupiter.api.Test;

/** Proves what the collection claims, with a solver that shares only the rules with the engine. */
class PuzzlesTest {
    private static final Puzzles PUZZLES = Puzzles.load();
    private static final List<Puzzle> ALL = PUZZLES.all();

    @Test
    void thereAreSixtyOfEachGradeFromTwoToTwelveEmptySquares() {
        assertThat(PuzzleGrade.values())
                .allSatisfy(grade -> assertThat(PUZZLES.of(grade).all()).hasSize(60));
        assertThat(ALL.stream()
                        .map(puzzle -> puzzle.position().empties())
                        .distinct()
                        .sorted())
                .containsExactly(2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12);
        assertThat(ALL).isSortedAccordingTo(Comparator.comparingInt(Puzzle::difficulty));
    }

    @Test
    void everyScoreIsExactAndExactlyOneMoveWins() {
        for (Puzzle puzzle : ALL) {
            Position position = puzzle.position();
            assertThat(puzzle.values())
                    .map(MoveValue::square)
                    .containsExactlyInAnyOrderElementsOf(position.legalMoves())
                    .hasSizeGreaterThan(1);
            for (MoveValue value : puzzle.values()) {
                Position after = position.play(value.square());
                int claimed = (int) value.discs();
                assertThat(-lead(after.own(), after.other(), -claimed - 1, -claimed + 1))
                        .as("%s in %s", value, position)
                        .isEqualTo(claimed);
            }
            assertThat(puzzle.values())
                    .map(MoveValue::discs)
                    .isSortedAccordingTo(Comparator.reverseOrder())
                    .filteredOn(discs -> discs > 0)
                    .hasSize(1);
        }
    }

    @Test
    void aboveTheFirstGradeAnotherMoveTurnsMoreDiscs() {
        assertThat(ALL).filteredOn(puzzle -> puzzle.grade() != PuzzleGrade.ONE).allSatisfy(puzzle -> {
            Function<Square, Integer> flips =
                    move -> Long.bitCount(puzzle.position().flips(move));
            assertThat(puzzle.position().legalMoves())
                    .map(flips)
                    .anyMatch(count -> count > flips.apply(winner(puzzle)));
        });
    }

    @Test
    void noTwoAreTheSameHoweverTheyAreTurnedOrColoured() {
        Set<List<Long>> seen = new HashSet<>();
        for (Puzzle puzzle : ALL) {
            Set<List<Long>> images = Symmetry.ALL.stream()
                    .map(symmetry -> symmetry.apply(puzzle.position()))
                    .map(image -> List.of(image.own(), image.other()))
                    .collect(Collectors.toSet());
            assertThat(Collections.disjoint(seen, images))
                    .as("%s is new", puzzle.position())
                    .isTrue();
            seen.addAll(images);
        }
        assertThat(ALL).map(Puzzle::id).doesNotHaveDuplicates();
    }

    /** People's progress names puzzles by id and grade. A change here takes solved puzzles away from them. */
    @Test
    void idsAndGradesStayAsTheyWereReleased() {
        CRC32 sum = new CRC32();
        ALL.forEach(puzzle -> sum.update((puzzle.id() + puzzle.grade().number()).getBytes(StandardCharsets.UTF_8)));

        assertThat(sum.getValue()).isEqualTo(187_063_014L);
    }

    @Test
    void theIdeasAreThoseOfTheBestLineAndEachHasPuzzles() {
        PerfectPlay perfect = new PerfectPlay();

        assertThat(ALL)
                .filteredOn(puzzle -> puzzle.position().empties() <= 9)
                .allSatisfy(
                        puzzle -> assertThat(puzzle.ideas()).isEqualTo(PuzzleIdea.in(perfect.line(puzzle.position()))));
        assertThat(PuzzleIdea.values())
                .allSatisfy(idea -> assertThat(PUZZLES.with(idea).all()).hasSizeGreaterThan(20));
        assertThat(PUZZLES.with(PuzzleIdea.CORNER).all())
                .allMatch(puzzle -> winner(puzzle).toString().matches("[ah][18]"));
        assertThat(PUZZLES.with(PuzzleIdea.WAIT).all())
                .allSatisfy(puzzle -> assertThat(puzzle.values())
                        .anyMatch(value -> value.square().toString().matches("[ah][18]") && value.discs() <= 0));
    }

    @Test
    void everyMoveThatKeepsTheWinIsAcceptedAndTheDefenceIsTheBest() {
        List<Position> withChoice = new ArrayList<>();

        PUZZLES.of(PuzzleGrade.THREE).all().forEach(puzzle -> tryEveryMove(puzzle, puzzle.position(), withChoice));

        assertThat(withChoice).as("turns at which several moves win").isNotEmpty();
    }

    @Test
    void aWrongMoveIsToldHowTheGameWouldEnd() {
        Puzzle drawing = ALL.stream()
                .filter(puzzle -> puzzle.values().get(1).discs() == 0)
                .findFirst()
                .orElseThrow();
        Square move = drawing.values().get(1).square();

        assertThat(drawing.judge(drawing.position(), move).words().in(Locale.ENGLISH))
                .endsWith("With " + move + " you only draw, 32 to 32.");
        assertThat(drawing.hint(drawing.position()).line()).startsWith(winner(drawing));
    }

    @Test
    void thePuzzleOfTheDayComesRoundOnlyAfterHalfAYear() {
        LocalDate first = LocalDate.of(2027, 1, 1);

        assertThat(first.datesUntil(first.plusDays(180)).map(PUZZLES::ofDay))
                .doesNotHaveDuplicates()
                .allMatch(
                        puzzle -> puzzle.grade().number() >= 2 && puzzle.grade().number() <= 4);
        assertThat(Puzzles.load().ofDay(first)).isEqualTo(PUZZLES.ofDay(first));
    }

    private static void tryEveryMove(Puzzle puzzle, Position now, List<Position> withChoice) {
        int accepted = 0;
        for (Square move : now.legalMoves()) {
            int value = -lead(now.play(move));
            Judgement judgement = puzzle.judge(now, move);
            assertThat(judgement.kind() != Judgement.Kind.WRONG)
                    .as("%s in %s", move, now)
                    .isEqualTo(value > 0);
            Position end = new Continuation(now, judgement.line()).end();
            assertThat(end.toMove() == now.toMove() ? lead(end) : -lead(end)).isEqualTo(value);
            if (value > 0) {
                accepted++;
                assertThat(end.isOver()).isEqualTo(judgement.kind() == Judgement.Kind.SOLVED);
            }
            if (judgement.kind() == Judgement.Kind.GO_ON) {
                assertThat(end.toMove()).isEqualTo(now.toMove());
                tryEveryMove(puzzle, end, withChoice);
            }
        }
        if (accepted > 1) {
            withChoice.add(now);
        }
    }

    private static Square winner(Puzzle puzzle) {
        return puzzle.values().get(0).square();
    }

    private static int lead(Position position) {
        return lead(position.own(), position.other(), -65, 65);
    }

    /** Plain alpha-beta, which is exact strictly between its bounds. */
    private static int lead(long own, long other, int alpha, int beta) {
        long moves = Bitboards.moves(own, other);
        if (moves == 0) {
            return Bitboards.moves(other, own) == 0
                    ? Bitboards.finalLead(own, other)
                    : -lead(other, own, -beta, -alpha);
        }
        int best = alpha;
        for (; moves != 0 && best < beta; moves &= moves - 1) {
            long flips = Bitboards.flips(own, other, Long.numberOfTrailingZeros(moves));
            best = Math.max(best, -lead(other & ~flips, own | flips | Long.lowestOneBit(moves), -beta, -best));
        }
        return best;
    }
}
