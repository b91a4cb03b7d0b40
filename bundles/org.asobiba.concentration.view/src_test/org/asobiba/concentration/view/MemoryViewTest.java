package org.asobiba.concentration.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.asobiba.concentration.preferences.MemoryDuel;
import org.asobiba.concentration.preferences.MemoryGame;
import org.asobiba.concentration.preferences.MemoryParty;
import org.asobiba.concentration.preferences.MemorySolo;
import org.asobiba.core.option.Options;
import org.asobiba.core.option.Picker;
import org.asobiba.core.platform.OptionTexts;
import org.asobiba.testkit.view.FakeTable;
import org.asobiba.testkit.view.RecordingSurface;
import org.asobiba.ui.Board;
import org.asobiba.ui.GameView;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MemoryViewTest {
    private static final Map<MemoryGame, GameView> GAMES = Map.of(
            new MemoryDuel(), new DuelView(), new MemoryParty(), new PartyView(), new MemorySolo(), new SoloView());

    private static RecordingSurface drawn(GameView view, String row, Options options) {
        RecordingSurface sketch = new RecordingSurface();
        view.picture(row, options).orElseThrow().draw(sketch, FakeTable.AREA);
        return sketch;
    }

    @Test
    void everyStepHasAnEmblemOfItsOwn() {
        GAMES.forEach((game, view) -> assertThat(game.sheet().levels())
                .extracting(level -> drawn(view, Picker.LEVEL, game.sheet().atLevel(Options.NONE, level.key()))
                        .spriteKeys())
                .doesNotContain(List.of())
                .doesNotHaveDuplicates());
    }

    @Test
    void noTwoItemsOfARowHaveTheSamePicture() {
        GAMES.forEach((game, view) -> {
            Options options = game.sheet().defaults();
            for (Picker row : game.pickers(options)) {
                assertThat(row.items())
                        .extracting(item -> drawn(
                                view,
                                row.key(),
                                OptionTexts.read(
                                        game.sheet(), options, item.values().texts())))
                        .extracting(sketch -> List.of(sketch.spriteKeys(), sketch.fills()))
                        .as(row.key())
                        .doesNotHaveDuplicates();
            }
        });
    }

    @ParameterizedTest
    @CsvSource({"clock, off, AT_ONCE", "clock, on, TITLE", "preview-ms, 3000, TITLE", "face-up, on, AT_ONCE"})
    void aGameWaitsForStartIfTimeRunsFromItsFirstMoment(String key, String value, Board.Opening opening) {
        MemoryParty party = new MemoryParty();
        Options options = OptionTexts.read(party.sheet(), Options.NONE, Map.of(key, value));
        assertThat(MemoryView.openingOf(party.rules(options).settings())).isEqualTo(opening);
    }
}
