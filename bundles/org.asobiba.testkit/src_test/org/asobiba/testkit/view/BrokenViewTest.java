package org.asobiba.testkit.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.util.List;
import java.util.Locale;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.asobiba.core.Game;
import org.asobiba.core.Player;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.testkit.view.faulty.FaultyWordsView;
import org.asobiba.ui.Board;
import org.asobiba.ui.Describer;
import org.asobiba.ui.HelpTopic;
import org.asobiba.ui.Painter;
import org.asobiba.ui.Scene;
import org.asobiba.ui.ScoreCard;
import org.asobiba.ui.Table;
import org.asobiba.ui.TypedView;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Drawing;
import org.asobiba.ui.draw.Grid;
import org.asobiba.ui.draw.Lettering;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;

/** Breaks a sound view in one way at a time, to show that each check of the contract can fail. */
class BrokenViewTest {
    private static final Text MISSING = Messages.beside(Noughts.class).text("no-such-key");

    private final NoughtsView sound = new NoughtsView();

    @Test
    void aGameIdThatMatchesNoGame() {
        Game<Integer, String, Integer> renamed = new RulesOnly<>(new Noughts(), List.of(Player.PERSON, Player.PERSON));
        assertThat(faults(ViewContract.testsOf(renamed, sound, sound::board)))
                .singleElement()
                .asString()
                .contains("matches no game", "noughts");
    }

    @Test
    void faultyMessageFiles() {
        assertThat(faults(new FaultyWordsView(sound)))
                .singleElement()
                .asString()
                .contains(
                        "faulty/messages.properties: turn has a bare apostrophe",
                        "faulty/messages.properties: brace is not a MessageFormat pattern",
                        "faulty/messages_ja.properties: english is missing",
                        "faulty/messages.properties: japanese is missing",
                        "faulty/messages.properties: kana is missing");
    }

    @Test
    void aLabelThatIsInNoFile() {
        assertFails(
                "the status cannot be read",
                table -> sound.grid(table).withStatus(cells -> MISSING).board());
        assertFails(
                "cannot be drawn",
                overlay((surface, scene) -> surface.write(MISSING, scene.area(), Lettering.of(9, Tint.INK))));
    }

    @Test
    void aCellWithNoWordsInJapanese() {
        assertFails(
                "cell 0 says nothing",
                table -> sound.grid(table).board(new Describer<>() {
                    @Override
                    public Text cell(String cells, int cell) {
                        return locale -> locale.equals(Locale.ENGLISH) ? "a cell" : "";
                    }

                    @Override
                    public Text status(String cells) {
                        return Text.NONE;
                    }

                    @Override
                    public List<ScoreCard> cards(String cells) {
                        return List.of();
                    }
                }));
    }

    @Test
    void paintingThatFailsOnlyAtTheSmallestSize() {
        assertFails(
                "the board in 380 × 330 cannot be drawn",
                overlay((surface, scene) ->
                        surface.fill(new Box(0, 0, scene.area().width() - 500, 9), Tint.INK)));
    }

    @Test
    void paintingThatFailsOnlyAtTheLargestSizeInsideASprite() {
        Drawing limited = (surface, box) -> surface.stroke(Shape.oval(box), Tint.INK, Math.sqrt(1000 - box.size()));
        assertFails(
                "the board in 3400 × 2000 cannot be drawn",
                overlay((surface, scene) -> surface.sprite("ring", scene.area(), limited)));
    }

    @Test
    void paintingThatFailsOnlyWhenTheGameIsOver() {
        assertFails(
                "cannot be drawn",
                table -> sound.grid(table)
                        .withOverlay((surface, scene) ->
                                assertThat(table.standing().isOver()).isFalse())
                        .board());
    }

    @Test
    void cellsThatDoNotFitASmallWindow() {
        assertFails("do not lie inside the area", table -> {
            Board<Integer, String, Integer> board = sound.board(table);
            Painter<String, Integer> fixed = new Painter<>() {
                @Override
                public Grid layout(String cells, Box area) {
                    return new Grid(new Box(area.x(), area.y(), 450, 450), 3, 3, 0);
                }

                @Override
                public void paint(Surface surface, Scene<String> scene) {
                    board.painter().paint(surface, scene);
                }
            };
            return new Board<>(fixed, board.input(), board.describer());
        });
    }

    @Test
    void aBlankTileAndHelpThatSaysNothing() {
        assertThat(faults(new NoughtsView() {
                    @Override
                    public void paintTile(Surface surface, Box box) {}
                }))
                .singleElement()
                .asString()
                .contains("the tile in 60 × 30 draws nothing");
        assertThat(faults(new NoughtsView() {
                    @Override
                    public List<HelpTopic> help() {
                        return List.of(new HelpTopic(Text.of("Rules"), Text.NONE, this::paintTile));
                    }
                }))
                .singleElement()
                .asString()
                .contains("“Rules” says nothing");
    }

    private Function<Table<Integer, String>, Board<Integer, String, Integer>> overlay(
            BiConsumer<Surface, Scene<String>> painter) {
        return table -> sound.grid(table).withOverlay(painter).board();
    }

    private void assertFails(String reason, Function<Table<Integer, String>, Board<Integer, String, Integer>> boards) {
        assertThat(faults(ViewContract.testsOf(sound.game(), sound, boards)))
                .singleElement()
                .asString()
                .contains(reason);
    }

    private static List<String> faults(TypedView<?, ?, ?> view) {
        return faults(ViewContract.testsOf(view));
    }

    private static List<String> faults(Stream<DynamicTest> tests) {
        return tests.map(test -> catchThrowable(test.getExecutable()::execute))
                .filter(AssertionError.class::isInstance)
                .map(Throwable::getMessage)
                .toList();
    }
}
