package org.asobiba.app.tests.plugins;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.asobiba.app.files.FileOpener;
import org.asobiba.app.play.Navigator;
import org.asobiba.app.tests.App;
import org.asobiba.app.tests.GameDriver;
import org.asobiba.app.tests.InApp;
import org.asobiba.app.tests.plugins.faulty.Fault;
import org.asobiba.cli.launch.WindowRequest;
import org.asobiba.plugins.Pack;
import org.asobiba.plugins.Plugins;
import org.asobiba.session.Phase;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Shell;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@ExtendWith(InApp.class)
class PackTest {
    private final Plugins plugins = App.osgi(Plugins.class);

    @AfterEach
    void restore(App app) {
        Manager.restore(app);
    }

    @Test
    void aDroppedPackIsShownThenInstalledPlayedAndUninstalled(App app, @TempDir Path folder) throws IOException {
        Path pack = FaultyPack.writeTo(folder);
        drop(app, pack);
        Shell question = app.dialog("Install a game pack");
        assertThat(app.get(() -> App.wordsIn(question)))
                .contains("Faulty", "2.1.0", "Cogs && Springs", "your full rights");
        app.keys("Return");
        app.awaitNoDialog();
        assertThat(plugins.inspect(pack).info().id()).isEqualTo(FaultyPack.ID);
        assertThat(plugins.find(FaultyPack.ID)).isEmpty();

        drop(app, pack);
        app.dialog("Install a game pack");
        app.click("Install");
        app.awaitNoDialog();
        app.awaitWords("Faulty");
        GameDriver game = app.play(FaultyPack.ID, 1);
        game.click(0);
        app.await("a move", () -> game.view(Integer.class) == 1);

        app.run(app.service(Navigator.class)::showHome);
        Manager manager = Manager.openWith(app, "Plug-ins");
        manager.press("Faulty", "Uninstall");
        app.awaitWords("Uninstall Faulty?");
        app.dialog("Plug-ins");
        app.click("Uninstall");
        app.await("its row to go", () -> !App.wordsIn(manager.shell()).contains("Faulty"));
        assertThat(app.get(app.service(Navigator.class)::openGames)).isEmpty();
    }

    @Test
    void aDroppedFileThatIsNoPackIsRefusedWithTheCause(App app, @TempDir Path folder) throws IOException {
        drop(app, Files.writeString(folder.resolve("notes.zip"), "words"));
        app.awaitWords("notes.zip is not a zip file");
    }

    @ParameterizedTest
    @EnumSource(names = {"GAME_COMPONENT", "VIEW_COMPONENT", "VIEW_ID"})
    void aPluginThatThrowsAsItStartsIsReportedOnHomeAndInTheManager(Fault fault, App app, @TempDir Path folder)
            throws IOException {
        fault.arm();
        plugins.install(plugins.inspect(FaultyPack.writeTo(folder)));
        app.awaitWords("The plug-in Faulty could not start");
        assertReportedWhileOthersGoOn(app, fault);
    }

    @ParameterizedTest
    @EnumSource(names = {"PART", "PAINT", "MOVE"})
    void aGameThatThrowsShowsTheErrorInItsOwnPartAndInTheManager(Fault fault, App app, @TempDir Path folder)
            throws IOException {
        plugins.install(plugins.inspect(FaultyPack.writeTo(folder)));
        fault.arm();
        app.launch(new WindowRequest.Play(FaultyPack.ID, Optional.empty(), OptionalLong.empty(), Map.of()));
        if (fault == Fault.MOVE) {
            app.game(FaultyPack.ID).click(0);
        }
        app.awaitWords("This game has run into a problem");
        assertReportedWhileOthersGoOn(app, fault);
    }

    @Test
    void aTileThatThrowsSpoilsNeitherHomeNorTheManager(App app, @TempDir Path folder) throws IOException {
        Fault.TILE.arm();
        plugins.install(plugins.inspect(FaultyPack.writeTo(folder)));
        app.run(app.find(Button.class, tile -> tile.getText().startsWith("Faulty"))::setFocus);
        assertReportedWhileOthersGoOn(app, Fault.TILE);
    }

    @Test
    void aViewThatMatchesNoGameIsNamedInTheManager(App app, @TempDir Path folder) throws IOException {
        Fault.STRAY_VIEW.arm();
        plugins.install(plugins.inspect(FaultyPack.writeTo(folder)));
        app.awaitWords("The plug-in Faulty could not start");
        Manager.openWith(app, "Plug-ins");
        app.awaitWords("Faulty has a view for “fawlty”, which is none of its games (faulty).");
    }

    @Test
    void anUpdateBringsTheTabBackInItsPlaceWithItsGameEvenAfterAVersionThatFails(App app, @TempDir Path folder)
            throws IOException {
        Navigator navigator = app.service(Navigator.class);
        Pack pack = plugins.inspect(FaultyPack.writeTo(folder));
        plugins.install(pack);
        GameDriver game = app.play(FaultyPack.ID, 1);
        game.click(0);
        app.await("a move", () -> game.view(Integer.class) == 1);
        app.play("memory-solo", 1);

        plugins.install(pack);
        app.await("both tabs", () -> navigator.openGames().size() == 2);
        assertThat(app.get(navigator::openGames))
                .map(tab -> tab.installed().id())
                .containsExactly(FaultyPack.ID, "memory-solo");
        assertThat(app.get(navigator::active).orElseThrow().installed().id()).isEqualTo("memory-solo");

        app.run(() -> navigator.switchTab(-1));
        Fault.STRAY_VIEW.arm();
        plugins.install(pack);
        Fault.NOWHERE.arm();
        plugins.install(pack);
        app.await(
                "its tab",
                () -> navigator
                        .active()
                        .filter(tab -> FaultyPack.ID.equals(tab.installed().id())
                                && tab.host().session().isPresent())
                        .isPresent());
        GameDriver updated = app.game(FaultyPack.ID);
        assertThat(updated.view(Integer.class)).isEqualTo(1);
        // It waits, as every resumed game does.
        app.keys("space");
        updated.await(Phase.PLAYING);
        app.await("its board", () -> updated.controller().frame().board().grid().isPresent());
        updated.click(0);
        app.await("a second move", () -> updated.view(Integer.class) == 2);
    }

    private void assertReportedWhileOthersGoOn(App app, Fault fault) {
        GameDriver other = app.play("memory-solo", 1);
        other.click(0);
        app.await("a move in another game", () -> other.save().moves().size() == 1);
        app.run(app.service(Navigator.class)::showHome);
        Manager.openWith(app, "Plug-ins");
        app.awaitWords("IllegalStateException: broken " + fault);
        plugins.uninstall(FaultyPack.ID);
        // These were expected.
        app.takeErrors();
    }

    /** What the window's drop target does with the names that it is given. */
    private static void drop(App app, Path file) {
        app.run(() -> app.service(FileOpener.class).open(List.of(file)));
    }
}
