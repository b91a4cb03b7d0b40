package org.asobiba.app.tests.plugins;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.asobiba.app.GameRegistry;
import org.asobiba.app.InstalledGame;
import org.asobiba.app.play.Navigator;
import org.asobiba.app.tests.App;
import org.asobiba.app.tests.InApp;
import org.asobiba.app.tests.plugins.faulty.Fault;
import org.asobiba.plugins.Plugins;
import org.asobiba.storage.Store;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Table;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What a game throws in Preferences or Help is said on its page, and the rest of the page still works. */
@ExtendWith(InApp.class)
class FaultyPagesTest {
    private final Plugins plugins = App.osgi(Plugins.class);

    @AfterEach
    void restore(App app) {
        app.closeDialogs();
        Manager.restore(app);
        // Each failure is logged once for the pack's author. One that reached the event loop would have another
        // message.
        assertThat(app.takeErrors())
                .isNotEmpty()
                .allMatch(error -> error.getMessage().equals("The game faulty failed"));
    }

    @ParameterizedTest
    @EnumSource(names = {"ONLY_IF", "TIME_UNIT", "RULES", "FIELD", "FIELD_CREATE", "FIELD_SHOW", "FIELD_CLICK"})
    void inPreferences(Fault fault, App app, @TempDir Path folder) throws IOException {
        install(app, folder);
        fault.arm();
        openLastPage(app, "ctrl+comma", "Preferences");
        if (fault == Fault.FIELD_CLICK) {
            app.click("Own field");
        }
        app.awaitWords("Faulty ran into an error: IllegalStateException: broken " + fault);
        app.click("More: Wait");
        app.click("Save");
        app.awaitNoDialog();
    }

    @Test
    void aMissingLabelIsNamedAndItsKeyStandsIn(App app, @TempDir Path folder) throws IOException {
        Fault.LABEL.arm();
        install(app, folder);
        openLastPage(app, "ctrl+comma", "Preferences");
        app.awaitWords("Faulty lacks the label “option.nameless”.");
        app.click(app.find(Button.class, box -> box.getText().equals("nameless")));
        app.click("Save");
        app.awaitNoDialog();
        InstalledGame faulty = app.get(() -> app.service(GameRegistry.class).require(FaultyPack.ID));
        assertThat(app.service(Store.class)
                        .settings()
                        .options(faulty.game())
                        .text(faulty.sheet().option("nameless")))
                .isEqualTo("true");
        app.keys("alt+f", "l");
        app.dialog("Plug-ins");
        app.awaitWords("Faulty lacks the label “option.nameless”.");
    }

    @ParameterizedTest
    @EnumSource(names = {"HELP", "HELP_TEXT", "HELP_PICTURE"})
    void inHelp(Fault fault, App app, @TempDir Path folder) throws IOException {
        install(app, folder);
        fault.arm();
        openLastPage(app, "F1", "How to play");
        // The pages of the School and of Study come after those of the games.
        app.keys("Up", "Up");
        app.awaitWords("Faulty ran into an error: IllegalStateException: broken " + fault);
        app.awaitWords("Keys in every game");
    }

    @Test
    void aScoreThatCannotBeDescribedIsReported(App app, @TempDir Path folder) throws IOException {
        install(app, folder);
        Fault.DESCRIBE_SCORE.arm();
        app.play(FaultyPack.ID, 1).click(0);
        app.await(
                "the report",
                () -> plugins.find(FaultyPack.ID).orElseThrow().problem().isPresent());
        app.run(app.service(Navigator.class)::showHome);
        app.keys("alt+f", "l");
        app.dialog("Plug-ins");
        app.awaitWords("broken DESCRIBE_SCORE");
    }

    private void install(App app, Path folder) throws IOException {
        plugins.install(plugins.inspect(FaultyPack.writeTo(folder)));
        app.await(
                "the game",
                () -> app.service(GameRegistry.class).find(FaultyPack.ID).isPresent());
    }

    private static void openLastPage(App app, String key, String title) {
        app.keys(key);
        app.dialog(title);
        app.run(app.find(Table.class, any -> true)::setFocus);
        app.keys("End");
    }
}
