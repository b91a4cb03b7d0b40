package org.asobiba.akeome.preferences;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.asobiba.akeome.model.AkeomeEvent;
import org.asobiba.akeome.model.AkeomeMove;
import org.asobiba.akeome.model.AkeomeRules;
import org.asobiba.akeome.model.AkeomeState;
import org.asobiba.akeome.model.AkeomeView;
import org.asobiba.core.Dice;
import org.asobiba.core.Game;
import org.asobiba.core.Outcome;
import org.asobiba.core.option.Options;
import org.asobiba.testkit.GameContract;
import org.asobiba.testkit.OldSave;
import org.junit.jupiter.api.Test;

class AkeomeContractTest extends GameContract<AkeomeMove, AkeomeView, AkeomeEvent> {
    @Override
    protected Game<AkeomeMove, AkeomeView, AkeomeEvent> game() {
        return new AkeomeGame();
    }

    @Override
    protected List<String> bots() {
        return List.of("random", "greedy");
    }

    @Override
    protected List<Options> otherOptions() {
        Options quick = Options.NONE.with(AkeomeOptions.WAVE_TICKS, 5).with(AkeomeOptions.ANSWER, "");
        return List.of(
                quick.with(AkeomeOptions.WORD, "ここあ")
                        .with(AkeomeOptions.COLUMNS, 4)
                        .with(AkeomeOptions.ROWS, 6),
                quick.with(AkeomeOptions.WORD, "banana").with(AkeomeOptions.ROWS_CLEARED, 0));
    }

    @Override
    protected List<String> oddMoves() {
        Stream<String> links = IntStream.rangeClosed(0, 12).mapToObj(ball -> "link " + ball);
        return Stream.concat(links, Stream.of("let go", "link 999999999", "word 1 1 1 1", "word 2"))
                .toList();
    }

    @Override
    protected List<OldSave> oldSaves() {
        return List.of(
                OldSave.beside(getClass(), "bot-game-1.asobiba", List.of(19)),
                OldSave.beside(getClass(), "links-1.asobiba", List.of(1)));
    }

    @Override
    protected void checkView(AkeomeView view, Options options) {
        assertThat(view.linkedBalls().stream().filter(ball -> !ball.isGold()).count())
                .isEqualTo(view.trace().linked().size())
                .isLessThan(view.settings().word().length());
    }

    /**
     * The secret is the waves to come. {@code secrets()} cannot vary it, because another seed changes the waves already seen
     * as well, so this swaps the random generator in the middle of a game.
     */
    @Test
    void nothingThatIsSeenDependsOnAWaveBeforeItComes() {
        AkeomeRules rules =
                new AkeomeRules(AkeomeOptions.settings(AkeomeOptions.SHEET.atLevel(Options.NONE, "gentle")));
        Dice dice = new Dice(1);
        int wavesThatDiffered = 0;
        AkeomeState real = rules.start(rules.deal(dice));
        while (!real.view().over()) {
            AkeomeState other = new AkeomeState(real.view(), dice.nextLong(), real.arrived());
            assertThat(rules.view(other)).isEqualTo(rules.view(real));
            List<AkeomeMove> words = rules.moves(real.view(), 0);
            if (!words.isEmpty() && dice.nextInt(40) == 0) {
                var played = (Outcome.Step<AkeomeState, AkeomeEvent>) rules.play(real, 0, words.get(0));
                assertThat(seen((Outcome.Step<AkeomeState, AkeomeEvent>) rules.play(other, 0, words.get(0))))
                        .isEqualTo(seen(played));
                real = played.state();
                continue;
            }
            Outcome.Step<AkeomeState, AkeomeEvent> tick = rules.tick(real);
            if (!seen(tick).equals(seen(rules.tick(other)))) {
                assertThat(tick.events()).hasAtLeastOneElementOfType(AkeomeEvent.WaveCame.class);
                wavesThatDiffered++;
            }
            real = tick.state();
        }
        assertThat(wavesThatDiffered).isGreaterThan(20);
    }

    /** With one letter and full waves the seed decides nothing that shows, so any difference would be the seed itself. */
    @Test
    void theSeedIsInNoViewOrEvent() {
        AkeomeRules rules = new AkeomeRules(AkeomeOptions.settings(
                Options.NONE.with(AkeomeOptions.WORD, "ああああ").with(AkeomeOptions.DENSITY, 100)));
        AkeomeState one = rules.start("1");
        AkeomeState other = rules.start("2");
        while (!one.view().over()) {
            assertThat(seen(rules.tick(other))).isEqualTo(seen(rules.tick(one)));
            one = rules.tick(one).state();
            other = rules.tick(other).state();
        }
        assertThat(one.dice()).isNotEqualTo(other.dice());
    }

    private static List<Object> seen(Outcome.Step<AkeomeState, AkeomeEvent> step) {
        return List.of(step.state().view(), step.events());
    }
}
