package org.asobiba.reversi.school.puzzles;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.asobiba.core.Dice;
import org.asobiba.reversi.school.rating.Glicko;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PuzzleProgressTest {
    private static final Puzzles PUZZLES = Puzzles.load();

    private final Map<String, String> record = new HashMap<>();
    private final PuzzleProgress progress = new PuzzleProgress(record);

    @Test
    void aNewcomerStartsWithTheEasiestAndClimbsByGettingThemRight() {
        List<Integer> grades = IntStream.range(0, 40)
                .mapToObj(any -> play(PUZZLES, true).grade().number())
                .toList();

        assertThat(grades).isSorted().startsWith(1, 1, 1).endsWith(6);
    }

    @Test
    void somebodyOfAFixedStrengthIsServedPuzzlesThatTheyMostlySolve() {
        Dice dice = new Dice(3);
        int solved = 0;
        for (int count = 0; count < 120; count++) {
            Puzzle puzzle = progress.next(PUZZLES);
            boolean right = dice.nextInt(1000) < 1000 / (1 + Math.pow(10, (puzzle.rating() - 1600) / 400));
            record.putAll(progress.after(puzzle, right));
            solved += right ? 1 : 0;
        }

        assertThat(solved).isBetween(75, 105);
        assertThat(progress.rating().rating()).isBetween(1400.0, 1800.0);
    }

    @Test
    void aMissedPuzzleComesBackAfterEightOthersAndIsRatedOnlyOnce() {
        Puzzle missed = play(PUZZLES, false);
        assertThat(IntStream.range(0, 8).mapToObj(any -> play(PUZZLES, true)))
                .doesNotContain(missed)
                .doesNotHaveDuplicates();
        Glicko before = progress.rating();

        assertThat(play(PUZZLES, true)).isEqualTo(missed);
        assertThat(progress.rating()).isEqualTo(before);
        assertThat(progress.solved(PUZZLES)).isEqualTo(9);
    }

    @Test
    void aFarHarderPuzzleThatWasMissedComesBackOnlyInItsOwnGrade() {
        Puzzles master = PUZZLES.of(PuzzleGrade.SIX);
        Puzzle missed = play(master, false);
        IntStream.range(0, 9).forEach(any -> play(PUZZLES, false));

        assertThat(progress.next(PUZZLES).grade()).isEqualTo(PuzzleGrade.ONE);
        assertThat(progress.next(master)).isEqualTo(missed);
    }

    @Test
    void skippingGivesAnotherAndCostsNothing() {
        Puzzle first = progress.next(PUZZLES);
        Glicko before = progress.rating();

        record.putAll(progress.skipping(first));

        assertThat(progress.next(PUZZLES)).isNotEqualTo(first);
        assertThat(progress.rating()).isEqualTo(before);
    }

    @Test
    void starsComeAtThreeTenAndTwentyFiveAndAFinishedGradeCanStillBePlayed() {
        Puzzles easy = PUZZLES.of(PuzzleGrade.TWO);
        List<Integer> stars = new ArrayList<>(List.of(0));
        List<Puzzle> played = new ArrayList<>();
        for (int count = 0; count < 63; count++) {
            played.add(play(easy, true));
            stars.add(progress.stars(PuzzleGrade.TWO));
        }

        assertThat(List.of(stars.indexOf(1), stars.indexOf(2), stars.indexOf(3)))
                .containsExactly(3, 10, 25);
        assertThat(played.subList(0, 60)).doesNotHaveDuplicates();
        assertThat(played.subList(60, 63)).doesNotHaveDuplicates();
        assertThat(progress.solved(PuzzleGrade.TWO)).isEqualTo(60);
        assertThat(progress.toNextStar(PuzzleGrade.TWO)).isEmpty();
        assertThat(progress.stars(PuzzleGrade.ONE)).isZero();
    }

    @Test
    void theEntriesOfTheFirstReleaseAreRead() {
        record.putAll(Map.of(
                "puzzles.solved.1", "7gltec arszts dv21mr",
                "puzzles.missed", "zk1zk2@3",
                "puzzles.tried", "12",
                "puzzles.rating", "1100 240",
                "puzzles.day", "2027-01-01"));

        assertThat(progress.solved(PUZZLES)).isEqualTo(3);
        assertThat(progress.next(PUZZLES).id()).isEqualTo("zk1zk2");
        assertThat(progress.rating()).isEqualTo(new Glicko(1100, 240));
        assertThat(progress.hasFinished(LocalDate.of(2027, 1, 1))).isTrue();
        assertThat(progress.hasFinished(LocalDate.of(2027, 1, 2))).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "-1", "99999999999999999999", "a@b @ @@", "0 0", "NaN NaN", "あ"})
    void entriesThatMakeNoSenseAreAsIfAbsent(String nonsense) {
        Puzzle first = progress.next(PUZZLES);
        Stream.of("solved.1", "missed", "tried", "rating", "day")
                .forEach(key -> record.put("puzzles." + key, nonsense));

        assertThat(play(PUZZLES, true)).isEqualTo(first);
        assertThat(progress.solved(PuzzleGrade.ONE)).isOne();
    }

    private Puzzle play(Puzzles among, boolean solved) {
        Puzzle puzzle = progress.next(among);
        record.putAll(progress.after(puzzle, solved));
        return puzzle;
    }
}
