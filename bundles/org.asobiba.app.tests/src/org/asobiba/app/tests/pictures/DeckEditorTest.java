package org.asobiba.app.tests.pictures;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.asobiba.app.files.FileOpener;
import org.asobiba.app.tests.App;
import org.asobiba.app.tests.GameDriver;
import org.asobiba.app.tests.InApp;
import org.asobiba.concentration.model.deck.CardFace;
import org.asobiba.concentration.model.deck.Pair;
import org.asobiba.concentration.model.deck.PairDeck;
import org.asobiba.concentration.pictures.DeckFiles;
import org.asobiba.concentration.pictures.DeckStore;
import org.asobiba.ui.draw.Spot;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.ImageLoader;
import org.eclipse.swt.graphics.PaletteData;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

@ExtendWith(InApp.class)
class DeckEditorTest {
    private static final String GAME = "memory-solo";
    private static final int TEAL = 0x10A0A0;

    @Test
    void aDroppedFolderBecomesADeckThatOutlivesItsOriginals(App app, @TempDir Path temporary) throws IOException {
        Path folder = Files.createDirectory(temporary.resolve("Sea & sky"));
        Path photo = write(folder.resolve("IMG_0001.jpg"));
        Files.writeString(folder.resolve("notes.txt"), "Not a picture");
        app.play(GAME, 1, "rows=2", "columns=2");

        app.run(() -> app.service(FileOpener.class).open(List.of(folder)));
        app.dialog("Import a deck");
        app.awaitWords("One pair was found. One thing was passed over.");
        app.find(Text.class, text -> text.getText().startsWith("notes.txt: "));
        Files.delete(photo);
        app.click("Save and play");
        app.awaitNoDialog();

        GameDriver game = app.play(GAME, 1, "rows=2", "columns=2", "pictures=Sea & sky");
        int card = IntStream.range(0, 4)
                .filter(cell -> {
                    game.click(cell);
                    app.await("an open card", () -> !game.cell(cell).contains("face down"));
                    return game.cell(cell).contains("IMG_0001");
                })
                .findFirst()
                .orElseThrow();
        app.await("the picture on its card", () -> isTeal(game, card));
        DeckStore.shared().remove("Sea & sky");
    }

    @Test
    void aDeckIsTypedClosedTakenUpAgainSavedAndDeleted(App app) {
        app.play(GAME, 1, "rows=2", "columns=2");
        app.click("Decks…");
        app.dialog("Decks");
        app.click("New deck…");
        app.dialog("New deck");
        for (String words : List.of("Sums", "1+1", "2")) {
            app.type(words);
            app.keys("Return");
        }
        // GTK's own way of composing a character: its Esc and its Enter belong to the input method.
        app.keys("ctrl+shift+u", "4", "1", "Escape", "ctrl+shift+u", "3", "0", "4", "2", "Return");
        app.find(Text.class, text -> text.isFocusControl() && "あ".equals(text.getText()));
        app.keys("Escape");

        app.awaitWords("It has unsaved work.");
        app.click("Change…");
        app.dialog("New deck");
        app.click("Save");
        app.awaitWords("Pair 2 has an empty card.");
        app.keys("a", "ctrl+s");
        app.awaitWords("Your own deck of 2 pairs.");
        assertEquals(
                List.of("1+1", "2", "あ", "a"),
                DeckStore.shared().load("Sums").pairs().stream()
                        .flatMap(Pair::faces)
                        .map(CardFace::text)
                        .toList());

        app.click("More");
        app.keys("End", "Return");
        app.dialog("Delete a deck");
        app.click("Delete");
        app.await("the deck to go", () -> !DeckStore.shared().contains("Sums"));
    }

    @Test
    void aDeckFileOpensFromHomeThoughItIsAZip(App app, @TempDir Path temporary) {
        PairDeck deck = PairDeck.of("Shared", List.of(Pair.of(CardFace.of("dog"), CardFace.of("犬"))));
        Path file = temporary.resolve(DeckFiles.fileName(deck.name()));
        DeckFiles.export(deck, DeckStore.shared(), file);

        app.run(() -> app.service(FileOpener.class).open(List.of(file)));
        app.dialog("Import a deck");
        app.awaitWords("One pair was found. Nothing was passed over.");
        assertFalse(DeckStore.shared().contains("Shared"));
    }

    private static Path write(Path file) {
        ImageData pixels = new ImageData(1, 1, 24, new PaletteData(0xFF0000, 0xFF00, 0xFF));
        pixels.setPixel(0, 0, TEAL);
        ImageLoader saver = new ImageLoader();
        saver.data = new ImageData[] {pixels.scaledTo(900, 600)};
        saver.save(file.toString(), SWT.IMAGE_JPEG);
        return file;
    }

    private static boolean isTeal(GameDriver game, int card) {
        Control board = game.controller().frame().board().control();
        Spot centre = game.grid().box(card).centre();
        Image shot = new Image(board.getDisplay(), 1, 1);
        GC screen = new GC(board);
        try {
            screen.copyArea(shot, (int) centre.x(), (int) centre.y());
            ImageData pixels = shot.getImageData();
            RGB seen = pixels.palette.getRGB(pixels.getPixel(0, 0));
            return Math.abs(seen.red - (TEAL >> 16)) < 6 && Math.abs(seen.green - (TEAL >> 8 & 0xFF)) < 6;
        } finally {
            screen.dispose();
            shot.dispose();
        }
    }
}
