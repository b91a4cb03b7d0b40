package org.asobiba.app.tests.pictures;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.asobiba.app.files.FileOpener;
import org.asobiba.app.play.Navigator;
import org.asobiba.app.tests.App;
import org.asobiba.app.tests.GameDriver;
import org.asobiba.app.tests.InApp;
import org.asobiba.ui.draw.Spot;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.ImageLoader;
import org.eclipse.swt.graphics.PaletteData;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Control;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

@ExtendWith(InApp.class)
class OwnPicturesTest {
    private static final String GAME = "memory-solo";
    private static final int TEAL = 0x10A0A0;

    @Test
    void aDroppedFolderBecomesADeckThatOutlivesItsOriginalsAndCanBeDeleted(App app, @TempDir Path temporary)
            throws IOException {
        Path folder = Files.createDirectory(temporary.resolve("Sea & sky"));
        Path photo = write(folder.resolve("wave.jpg"));
        Files.writeString(folder.resolve("phone.heic"), "\0\0\0\30ftypheic");
        app.play(GAME, 1, "rows=2", "columns=2");

        app.run(() -> app.service(FileOpener.class).open(List.of(folder)));
        app.dialog("New deck of pictures");
        app.awaitWords("One picture is ready.");
        app.find(
                org.eclipse.swt.widgets.Text.class,
                text -> text.getText().equals("phone.heic: It is in HEIC format. Export it as JPEG."));
        app.find(org.eclipse.swt.widgets.Text.class, text -> text.getText().equals("Sea & sky"));
        Files.delete(photo);
        app.click("Play");
        app.awaitNoDialog();
        app.awaitWords("Built-in faces fill the rest.");

        GameDriver game = app.play(GAME, 1, "rows=2", "columns=2", "pictures=Sea & sky");
        app.awaitWords("You have 1 of the 2 pictures needed.");
        int card = IntStream.range(0, 4)
                .filter(cell -> {
                    game.click(cell);
                    app.await("an open card", () -> !game.cell(cell).contains("face down"));
                    return game.cell(cell).contains("picture wave");
                })
                .findFirst()
                .orElseThrow();
        app.await("the picture on its card", () -> isTeal(game, card));

        app.click("Own pictures");
        app.dialog("Own pictures");
        app.click(app.find(Button.class, button -> button.getText().equals("Delete…") && button.isEnabled()));
        app.dialog("Delete a deck");
        app.click("Delete");
        app.find(org.eclipse.swt.widgets.List.class, decks -> decks.getItemCount() == 1);
        app.click("Cancel");
        app.awaitNoDialog();
        app.run(() -> app.service(Navigator.class).open(game.save()));
        app.awaitWords("is not on this computer. Built-in faces are used.");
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
