package org.asobiba.akeome.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TickTest {
    private static final AkeomeSettings.Waves FULL = new AkeomeSettings.Waves(21, 100, 0, 0);

    @Test
    void aWaveComesOnTheFirstTickAndEveryTwentyFirstAfterIt() {
        TestGame table = new TestGame(TestGame.settings("あけおめ", FULL, 0), "1");
        List<Integer> waves = new ArrayList<>();
        for (int tick = 1; tick <= 64; tick++) {
            if (table.tick(1).view().well().balls().size() > waves.size() * 8) {
                waves.add(tick);
            }
        }
        assertThat(waves).containsExactly(1, 22, 43, 64);
    }

    @Test
    void aFullTopRowEndsTheGameOnlyWhenAWaveIsDue() {
        TestGame table = new TestGame(TestGame.settings("あけおめ", FULL, 0), "1");
        assertThat(table.tick(210).view().well().balls()).hasSize(80);
        assertThat(table.view().over()).isFalse();
        AkeomeView end = table.tick(1).view();
        assertThat(end.over()).isTrue();
        assertThat(table.link(0, 9).refusal()).isEqualTo("The game is over.");
        assertThat(table.tick(30).view()).isEqualTo(end);
    }

    @Test
    void eachPositionOfTheWordIsDealtAsOftenAsAnother() {
        int[] counts = new int[4];
        for (int seed = 0; seed < 2000; seed++) {
            new TestGame(TestGame.settings("ここあめ", new AkeomeSettings.Waves(21, 50, 0, 0), 0), String.valueOf(seed))
                    .tick(1)
                    .view()
                    .well()
                    .balls()
                    .forEach(ball -> counts[ball.letter()]++);
        }
        assertThat(counts[0]).isCloseTo(4000, within(200));
        assertThat(counts[1]).isZero();
        assertThat(counts[2]).isCloseTo(2000, within(150));
        assertThat(counts[3]).isCloseTo(2000, within(150));
    }

    @Test
    void aStackFallsTogetherAndGoldFallsToo() {
        TestGame table = TestGame.of("あけ・・・・・・", "めお・・・・・・", "・・・・・・・・");
        table.link(0, 7, 1, 7, 1, 8, 0, 8).tick(1);
        assertThat(table.bottom(3)).containsExactly("・・・・・・・・", "謹賀・・・・・・", "年新・・・・・・");
        assertThat(table.view().well().balls()).allMatch(Ball::fell);
        assertThat(table.tick(1).view().well().balls()).noneMatch(Ball::fell);
    }

    @Test
    void anotherWordRestartsTheCount() {
        TestGame table = TestGame.of("・・・・・・・お", "あけおめめおけあ");
        table.link(0, 9, 1, 9, 2, 9, 3, 9).tick(8).link(7, 9, 6, 9, 5, 9, 4, 9).tick(1);
        assertThat(table.tick(9).bottom(2)).containsExactly("・・・・・・・お", "謹賀新年年新賀謹");
        assertThat(table.tick(1).bottom(2)).containsExactly("・・・・・・・祝", "謹賀新年年新賀謹");
        assertThat(table.tick(5).view().well().balls()).hasSize(9);
        assertThat(table.tick(1).view().well().balls()).isEmpty();
    }

    @Test
    void wavesComeSoonerWithEachYearDownToALimit() {
        AkeomeSettings.Waves waves = new AkeomeSettings.Waves(20, 50, 5, 0);
        assertThat(IntStream.of(0, 5, 20, 100_000).map(waves::intervalAfter)).containsExactly(20, 16, 10, 3);
    }

    @Test
    void aPileWithinTwoRowsOfTheTopIsADanger() {
        String[] seven = Collections.nCopies(7, "あ・・・・・・・").toArray(String[]::new);
        String[] eight = Collections.nCopies(8, "あ・・・・・・・").toArray(String[]::new);
        assertThat(TestGame.of(seven).view().well().isInDanger()).isFalse();
        assertThat(TestGame.of(eight).view().well().isInDanger()).isTrue();
        assertThat(new TestGame(TestGame.ORIGINAL, "1").tick(1).view().well().isInDanger())
                .isFalse();
    }

    @Test
    void theHintsDelayRunsOnlyOnceThereIsAWordToFind() {
        List<String> rows = new ArrayList<>(Collections.nCopies(10, "・・・・・・・・"));
        rows.set(1, "・・・め・・・・");
        rows.set(9, "あけお・・・・・");
        TestGame table = TestGame.of(TestGame.settings("あけおめ", TestGame.NO_WAVES, 5), rows.toArray(String[]::new));
        assertThat(table.tick(8).view().hintsToWait()).isTrue();
        assertThat(table.tick(1).view().hintsToWait()).isFalse();
        assertThat(table.tick(3).view().hint()).isEmpty();
        assertThat(table.tick(1).view().hint()).hasSize(4);
    }

    @Test
    void theHintComesAfterItsDelayAndGoesWithTheNextWord() {
        TestGame table = TestGame.of(TestGame.settings("あけおめ", TestGame.NO_WAVES, 30), "・あけおめ・・・");
        assertThat(table.tick(29).view().hint()).isEmpty();
        assertThat(table.tick(1).view().hint())
                .extracting(ball -> ball.place().column())
                .containsExactly(1, 2, 3, 4);
        assertThat(table.link(1, 9, 2, 9, 3, 9, 4, 9).view().hint()).isEmpty();
        assertThat(TestGame.of("・あけおめ・・・").tick(500).view().hint()).isEmpty();
    }

    @Test
    void withNoWordOnTheBoardTheNextWaveComesSoonerUnlessThePileIsHigh() {
        AkeomeSettings refills = TestGame.settings("あけおめ", new AkeomeSettings.Waves(21, 0, 0, 3), 0);
        String noWord = "あけおお・・・・";
        assertThat(TestGame.of(refills, noWord).tick(1).view().timers().untilWave())
                .isEqualTo(3);
        assertThat(TestGame.of(refills, "あけおめ・・・・").tick(1).view().timers().untilWave())
                .isEqualTo(21);
        assertThat(TestGame.of(noWord).tick(1).view().timers().untilWave()).isEqualTo(21);
        String[] high = Collections.nCopies(8, noWord).toArray(String[]::new);
        assertThat(TestGame.of(refills, high).tick(1).view().timers().untilWave())
                .isEqualTo(21);
    }
}
