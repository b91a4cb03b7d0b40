package org.asobiba.testkit.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.asobiba.core.option.Options;
import org.asobiba.core.text.Text;
import org.asobiba.ui.Describer;
import org.asobiba.ui.Gesture;
import org.asobiba.ui.Input;
import org.asobiba.ui.Sound;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Tint;
import org.asobiba.ui.theme.Palette;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The toolkit's grid board and typed view, which also puts the fake table through its paces. */
class GridBoardTest {
    private final NoughtsView view = new NoughtsView();
    private final FakeTable<Integer, String, Integer> table = FakeTable.of(view.game(), Options.NONE);
    private final Describer<String, Integer> words =
            table.show(view.board(table)).board().describer();

    @Test
    void aClickOrAKeyPlaysAndTheComputerAnswersInItsTime() {
        assertThat(table.click(4).click(0).pass(Duration.ofMillis(450)).view()).isEqualTo("....x....");
        assertThat(table.pass(Duration.ofMillis(50)).view()).containsOnlyOnce("o");
        int free = table.view().indexOf('.');
        assertThat(table.send(new Input.Activate(free)).view().charAt(free)).isEqualTo('x');
        assertThat(table.log().refusals()).isEmpty();
    }

    @Test
    void aTakenCellIsRefusedInWordsAndSound() {
        table.click(4).pass(Duration.ofSeconds(1)).click(4);
        assertThat(english(table.log().notices())).containsExactly("That move is not allowed now.");
        assertThat(table.log().sounds()).containsExactly(Sound.PLACE, Sound.PLACE, Sound.REFUSAL);
    }

    @Test
    void screenReadersHearOfCellsTurnsAndChanges() {
        assertThat(words.status(table.view()).in(Locale.JAPANESE)).isEqualTo("あなたの番です");
        table.click(5);
        assertThat(english(table.log().narrations())).containsExactly("row 2, column 3, x");
        assertThat(english(List.of(words.cell(table.view(), 0), words.status(table.view()))))
                .containsExactly("row 1, column 1, empty", "Player 2’s turn");
        assertThat(words.cards(table.view()))
                .map(card -> card.title().in(Locale.ENGLISH) + card.isActive())
                .containsExactly("Youfalse", "Player 2true");
    }

    @Test
    void aPieceDropsInUnlessMotionIsReduced() {
        assertThat(table.click(4).pass(Duration.ofMillis(100)).frame().sprites("x"))
                .singleElement()
                .matches(RecordingSurface.Sprite::transformed);
        assertThat(table.pass(Duration.ofMillis(200)).frame().sprites("x"))
                .singleElement()
                .matches(sprite -> !sprite.transformed()
                        && sprite.box().equals(table.grid().box(4)));
        assertThat(table.withReducedMotion(true).move(1, 0).frame().sprites("o"))
                .singleElement()
                .matches(sprite -> !sprite.transformed());
    }

    @Test
    void onlyALegalCellShowsAPreviewOrIsDemonstrated() {
        table.show(view.grid(table).withPreview(cells -> view.piece("?")).board())
                .move(0, 4)
                .move(1, 0);
        assertThat(table.hover(1).frame().spriteKeys()).contains("?");
        assertThat(table.hover(4).frame().spriteKeys()).doesNotContain("?");
        assertThat(words.demonstration(table.view())).contains(new Gesture(List.of(5), false));
        assertThat(table.asReplay(true).hover(1).frame().spriteKeys()).doesNotContain("?");
    }

    @Test
    void theDefaultTileShowsAGameUnderWay() {
        assertThat(RecordingSurface.of(view::paintTile, new Box(0, 0, 200, 150)).spriteKeys())
                .contains("x", "o");
    }

    @Test
    void aBoardIsDrawnToAPng(@TempDir Path folder) throws IOException {
        table.move(0, 0).move(1, 4).pass(Duration.ofMillis(300));
        Path file = folder.resolve("new/board.png");
        Png.write(table::paint, 600, 400, file);
        BufferedImage image = ImageIO.read(file.toFile());
        assertThat(Stream.of(0, 4, 8)
                        .map(cell -> table.grid().box(cell).centre())
                        .map(spot -> image.getRGB((int) spot.x(), (int) spot.y()) & 0xFFFFFF))
                .containsExactly(
                        Palette.LIGHT.apply(Tint.RED).rgb(),
                        Palette.LIGHT.apply(Tint.BLUE).rgb(),
                        Palette.LIGHT.apply(Tint.FELT).rgb());
        Png.writeDark(table::paint, 600, 400, file);
        assertThat(ImageIO.read(file.toFile()).getRGB(0, 0) & 0xFFFFFF)
                .isEqualTo(Palette.DARK.apply(Tint.PAPER).rgb());
    }

    private static List<String> english(List<Text> texts) {
        return texts.stream().map(text -> text.in(Locale.ENGLISH)).toList();
    }
}
