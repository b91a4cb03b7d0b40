package org.asobiba.akeome.preferences;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.asobiba.akeome.model.AkeomeEvent;
import org.asobiba.akeome.model.AkeomeMove;
import org.asobiba.akeome.model.AkeomeView;
import org.asobiba.core.Game;
import org.asobiba.core.option.Options;
import org.asobiba.testkit.GameContract;
import org.asobiba.testkit.OldSave;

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
}
