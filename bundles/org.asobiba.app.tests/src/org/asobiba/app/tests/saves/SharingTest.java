package org.asobiba.app.tests.saves;

import static org.asobiba.app.tests.saves.BotGames.SOLO;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import org.asobiba.app.Commands;
import org.asobiba.app.tests.App;
import org.asobiba.app.tests.GameDriver;
import org.asobiba.app.tests.InApp;
import org.asobiba.cli.launch.WindowRequest;
import org.asobiba.core.save.DealCode;
import org.asobiba.core.save.SaveFormat;
import org.asobiba.core.save.SavedGame;
import org.asobiba.session.Phase;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@ExtendWith(InApp.class)
class SharingTest {
    /** The system's file dialog is no SWT shell, so only X knows of it. */
    private static void chooseFile(App app, String title, Path file) {
        app.xdotool("search --sync --onlyvisible --name ^" + title.replace(' ', '.') + "$ windowactivate --sync");
        app.keys("ctrl+l", "ctrl+a");
        app.type(file.toString());
        App.sleep(Duration.ofMillis(300));
        app.keys("Return");
    }

    @Test
    void aGameIsSavedAsAFileAndOpenedFromIt(App app, @TempDir Path folder) {
        Path file = folder.resolve("mine.asobiba");
        GameDriver game = app.play(SOLO, 611);
        game.click(3);
        app.keys("ctrl+s");
        chooseFile(app, "Save as", file);
        app.await("word of it", () -> game.notice().equals("Saved as mine.asobiba."));
        SavedGame saved = SaveFormat.read(file);
        assertThat(saved).isEqualTo(game.save());
        assertThat(saved.moves()).hasSize(1);

        app.awaitNoDialog();
        app.keys("ctrl+n", "ctrl+o");
        chooseFile(app, "Open", file);
        app.await("the saved game", () -> game.save().equals(saved));
        assertThat(game.phase()).isEqualTo(Phase.PAUSED);
    }

    @ParameterizedTest
    @CsvSource({
        "asobiba-save 1, asobiba-save 2, newer version of Asobiba",
        "game memory-solo, game chess, 'the game “chess”, whose plug-in is not installed'",
        "'end ', 'ned ', is not understood"
    })
    void aFileThatCannotBeOpenedSaysWhy(String sound, String faulty, String reason, App app, @TempDir Path folder)
            throws IOException {
        String text = SaveFormat.write(BotGames.finished(app, 612)).replace(sound, faulty);
        app.launch(new WindowRequest.OpenFile(Files.writeString(folder.resolve("game.asobiba"), text)));
        app.awaitWords(reason);
    }

    @Test
    void aCopiedCodeGivesTheSameDealAndOptions(App app) {
        GameDriver game = app.play(SOLO, 613, "level=triples");
        SavedGame shared = game.save();
        app.keys("ctrl+shift+c");
        app.await("word of it", () -> game.notice().contains("clipboard"));
        app.keys("ctrl+w", "ctrl+shift+v");
        app.dialog("Deal code");
        app.click("Play");
        SavedGame dealt = app.game(SOLO).save();
        assertThat(dealt.playthrough().id()).isNotEqualTo(shared.playthrough().id());
        assertThat(dealt.deal()).isEqualTo(shared.deal());
        assertThat(dealt.options()).isEqualTo(shared.options());
    }

    @Test
    void theDealOfTheDayCanBePlayedAgainAsPractice(App app) {
        GameDriver game = app.play(SOLO, 614);
        LocalDate before = LocalDate.now();
        app.keys("ctrl+d");
        app.await("word of it", () -> game.notice().contains("deal of the day"));
        SavedGame daily = game.save();
        assertThat(daily.playthrough().seed().orElseThrow())
                .isIn(DealCode.seedOf(before), DealCode.seedOf(LocalDate.now()));
        app.run(() -> app.service(Commands.class).run("deal-again"));
        assertThat(game.save().deal()).isEqualTo(daily.deal());
        assertThat(game.save().playthrough().practice()).isTrue();
    }
}
