package org.asobiba.app.tests.saves;

import static org.asobiba.app.tests.saves.BotGames.SOLO;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.stream.LongStream;
import org.asobiba.app.tests.App;
import org.asobiba.app.tests.GameDriver;
import org.asobiba.app.tests.InApp;
import org.asobiba.cli.launch.WindowRequest;
import org.asobiba.core.platform.DataFolder;
import org.asobiba.core.save.SaveFormat;
import org.asobiba.core.save.SavedGame;
import org.asobiba.session.Phase;
import org.asobiba.session.ReplaySession;
import org.asobiba.storage.People;
import org.asobiba.storage.PersonId;
import org.asobiba.storage.Store;
import org.eclipse.swt.widgets.Table;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

@ExtendWith(InApp.class)
class StatisticsTest {
    private static int played(App app) {
        return app.service(Store.class).statistics().tables(BotGames.solo(app)).stream()
                .mapToInt(table -> table.played())
                .sum();
    }

    private static void finishFromFile(App app, SavedGame game, Path folder) throws IOException {
        SavedGame nearly = BotGames.beforeLastMove(game);
        app.launch(new WindowRequest.OpenFile(
                Files.writeString(folder.resolve("nearly.asobiba"), SaveFormat.write(nearly))));
        GameDriver driver = app.game(SOLO);
        driver.await(Phase.PAUSED);
        app.keys("ctrl+p");
        driver.await(Phase.PLAYING);
        driver.click(
                Integer.parseInt(game.moves().get(nearly.moves().size()).move().replaceAll("\\D", "")) - 1);
        driver.await(Phase.OVER);
    }

    @Test
    void aNewBestIsCelebratedOnceHoweverOftenItsSaveIsFinished(App app, @TempDir Path folder) throws IOException {
        List<SavedGame> byLength = LongStream.range(620, 630)
                .mapToObj(seed -> BotGames.finished(app, seed))
                .sorted(Comparator.comparingInt(game -> game.moves().size()))
                .toList();
        int earlier = BotGames.count(app, byLength.get(byLength.size() - 1));
        finishFromFile(app, byLength.get(0), folder);
        app.awaitWords("A new best! It was " + earlier + " turns.");
        finishFromFile(app, byLength.get(0), folder);
        app.awaitWords("in your statistics already");
        assertThat(played(app)).isEqualTo(2);
    }

    @Test
    void theWindowShowsTheLatestTableAndResetsItOnlyAfterAsking(App app) {
        int best = LongStream.range(630, 633)
                .mapToInt(seed -> BotGames.count(app, BotGames.finished(app, seed)))
                .min()
                .orElseThrow();
        app.click("Statistics");
        app.dialog("Statistics");
        app.awaitWords("Played | 3");
        app.awaitWords("1st: " + best + " turns");

        app.click("Reset");
        app.dialog("Reset statistics");
        app.awaitWords("Erase all 3 results of Memory Solo");
        app.click("Cancel");
        app.dialog("Statistics");
        assertThat(played(app)).isEqualTo(3);

        app.click("Reset");
        app.dialog("Reset statistics");
        app.click("Erase");
        app.awaitWords("Finish a game of Memory Solo");
        assertThat(played(app)).isZero();
    }

    @Test
    void aFaceShowsThatPersonsResultsAndACommandsNewPersonIsThere(App app) {
        BotGames.count(app, BotGames.finished(app, 635));
        try (Store command = Store.peek(DataFolder.path())) {
            command.people().add("R&B");
            command.people().awaitWritten();
        }
        People people = app.service(Store.class).people();
        app.launch(new WindowRequest.PeopleChanged());
        PersonId added = people.named("R&B").id();
        try {
            app.click("Statistics");
            app.dialog("Statistics");
            app.awaitWords("Played | 1");
            app.keys("Right", "space");
            app.awaitWords("Finish a game of Memory Solo");
        } finally {
            people.remove(added);
        }
    }

    @Test
    void aRecentGameOpensInTheReplayViewerAndIsNotCountedAgain(App app) {
        SavedGame older = BotGames.finished(app, 640);
        int score = BotGames.count(app, older);
        App.sleep(Duration.ofMillis(2));
        BotGames.count(app, BotGames.finished(app, 641));
        app.keys("ctrl+shift+r");
        app.dialog("Recent games");
        Table list = app.find(Table.class, table -> true);
        assertThat(app.get(() -> list.getItem(1).getText(3))).isEqualTo(score + " turns");
        app.keys("Down", "Return");
        GameDriver game = app.game(SOLO);
        assertThat(game.session()).isInstanceOf(ReplaySession.class);
        assertThat(game.save()).isEqualTo(older);
        assertThat(played(app)).isEqualTo(2);
    }
}
