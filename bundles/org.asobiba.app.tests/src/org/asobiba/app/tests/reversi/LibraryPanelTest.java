package org.asobiba.app.tests.reversi;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.asobiba.app.play.Navigator;
import org.asobiba.app.tests.App;
import org.asobiba.app.tests.InApp;
import org.asobiba.cli.launch.WindowRequest;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.swt.widgets.Table;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

@ExtendWith(InApp.class)
class LibraryPanelTest {

    @AfterEach
    void closeStudy(App app) {
        app.closeDialogs();
        app.run(() -> app.service(Navigator.class).closeActive());
    }

    @Test
    void aFolderIsAddedExploredAndSearchedAndIsMissedWhenItMoves(App app, @TempDir Path folder) throws IOException {
        Path games = Files.createDirectory(folder.resolve("games"));
        Files.writeString(games.resolve("club.pgn"), """
                [Black "Kuro"]
                1. c4 e3 2. f6 e6 3. f5 *

                [Black "Shiro"]
                1. f5 d6 2. c5 *
                """);
        app.launch(new WindowRequest.OpenFile(Files.writeString(folder.resolve("game.txt"), "f5 d6")));
        app.click("Library");
        app.click("Add a folder…");
        // The system's folder dialog is no SWT shell, so only X knows of it.
        app.xdotool("search --sync --onlyvisible --name ^Choose.a.folder windowactivate --sync");
        app.keys("ctrl+l", "ctrl+a");
        app.type(games.toString());
        App.sleep(Duration.ofMillis(300));
        app.keys("Return");
        app.awaitWords("2 of 2 games");

        Table moves = app.find(Table.class, table -> table.getItemCount() > 0);
        app.run(moves::setFocus);
        app.keys("Left");
        app.await(
                "the move before",
                () -> moves.getItemCount() == 1 && moves.getItem(0).getText().startsWith("d6"));
        app.keys("Return");
        app.await("both replies and their total", () -> moves.getItemCount() == 3);

        app.click("Find games…");
        app.dialog("Games in the library");
        app.type("kuro");
        app.awaitWords("Game 1 of club.pgn");
        app.keys("Return");
        app.awaitNoDialog();
        app.await(
                "Kuro’s game on the board",
                () -> Widgets.shownText(app.shell()).get().contains("Kuro"));

        Files.move(games, folder.resolve("moved"));
        app.click("Folders…");
        app.dialog("The library’s folders");
        app.find(Table.class, list -> "Not found".equals(list.getItem(0).getText(2)));
        app.click("Remove");
        app.click("Close");
        app.awaitWords("Add a folder of WTHOR");
    }
}
