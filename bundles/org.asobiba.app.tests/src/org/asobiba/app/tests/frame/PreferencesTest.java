package org.asobiba.app.tests.frame;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.asobiba.app.Commands;
import org.asobiba.app.GameRegistry;
import org.asobiba.app.GeneralOptions;
import org.asobiba.app.tests.App;
import org.asobiba.app.tests.GameDriver;
import org.asobiba.app.tests.InApp;
import org.asobiba.storage.Store;
import org.asobiba.ui.theme.Palette;
import org.asobiba.ui.theme.Theme;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.CTabItem;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(InApp.class)
class PreferencesTest {
    @Test
    void aLevelChosenInTheDialogIsPlayedNext(App app) {
        GameDriver game = app.play("memory-solo", 1);
        game.click(0);
        app.await("the pick", () -> !game.save().moves().isEmpty());
        open(app);
        app.run(field(app, "Level")::setFocus);
        app.keys("Down");
        app.click("Save");
        app.awaitNoDialog();

        app.awaitWords("apply from the next game");
        assertThat(game.save().moves()).hasSize(1);
        app.keys("ctrl+n");
        app.awaitWords("Big wave");
        assertThat(game.grid().cells()).isEqualTo(24);
    }

    @Test
    void anInvalidValueIsExplainedAtItsFieldAndCannotBeSaved(App app) {
        app.play("memory-solo", 1);
        open(app);
        Control rows = field(app, "Rows");
        app.run(number(app, "Rows")::setFocus);
        app.keys("ctrl+a", "x");
        app.awaitWords("“x” is not allowed. Use 1 to");
        assertThat(app.get(() -> ((Label) after(rows)).getText())).startsWith("“x”");
        Button save = app.find(Button.class, button -> button.getText().equals("Save"));
        assertThat(app.get(save::isEnabled)).isFalse();
        app.keys("ctrl+a", "5");
        app.await("Custom", () -> ((Combo) field(app, "Level")).getText().equals("Custom") && save.isEnabled());
        app.click("Restore defaults");
        app.await("Snowflake", () -> ((Combo) field(app, "Level")).getText().equals("Snowflake"));
    }

    @Test
    void aTimeIsTypedInSecondsAndAsAHandicapSurvivesAChangeOfLevel(App app) {
        GameDriver game = app.play("memory-solo", 1);
        int cells = game.grid().cells();
        open(app);
        Text miss = number(app, "A miss stays open");
        app.run(miss::setFocus);
        app.keys("ctrl+a", "3", "period", "2");
        app.run(field(app, "Level")::setFocus);
        app.keys("Down");
        app.await("the handicap to stay", () -> miss.getText().equals("3.2 s"));
        app.click("Save");
        app.await("the next level", () -> game.grid().cells() > cells);
        assertThat(game.save().options()).containsEntry("mismatch-ms", "3200");
    }

    @Test
    void aRowThatDoesNotApplyIsLeftOutAndANumberSteps(App app) {
        Shell dialog = open(app);
        app.click("More: Volume");
        Text volume = number(app, "Volume");
        app.run(volume::setFocus);
        app.keys("Up");
        app.await("two steps", () -> volume.getText().equals("80%"));
        app.click("Mute");
        app.await("the row to go", () -> !App.wordsIn(dialog).contains("Volume"));
        app.click("Save");
        app.awaitNoDialog();
        assertThat(app.service(Store.class).sharedSettings().get(GeneralOptions.VOLUME))
                .isEqualTo(80);
    }

    @Test
    void textGrowsAtOnceAndCancelTakesItBack(App app) {
        double usual = app.get(() -> Theme.of(app.display()).em());
        open(app);
        Button save = app.find(Button.class, button -> button.getText().equals("Save"));
        int height = app.get(() -> save.getSize().y);
        app.run(field(app, "Text size")::setFocus);
        app.keys("End");
        app.await("larger buttons", () -> save.getSize().y > 1.2 * height);
        app.keys("Escape");
        app.await("the usual size", () -> Theme.of(app.display()).em() == usual);
    }

    @Test
    void aThemeShowsAtOnceAndCancelTakesItBack(App app) {
        open(app);
        app.run(field(app, "Theme")::setFocus);
        app.keys("Down", "Down");
        app.await("the dark theme", () -> Theme.of(app.display()).palette() == Palette.DARK);
        app.await("dark widgets", () -> app.shell().getBackground().getRed() < 64);

        app.keys("Escape");
        app.awaitNoDialog();
        app.await("light widgets", () -> app.shell().getBackground().getRed() > 192);
    }

    @Test
    void japaneseReachesMenusTabsButtonsAndDialogsWithNoRestart(App app) {
        app.play("memory-solo", 1);
        open(app);
        app.run(app.find(Table.class, any -> true)::setFocus);
        app.keys("Home");
        app.run(field(app, "Language")::setFocus);
        app.keys("End");
        app.click("Save");
        app.awaitNoDialog();

        app.awaitWords("新しいゲーム");
        assertThat(app.get(() -> app.shell().getMenuBar().getItem(0).getText())).startsWith("ファイル");
        CTabFolder tabs = app.find(CTabFolder.class, any -> true);
        assertThat(app.get(
                        () -> Stream.of(tabs.getItems()).map(CTabItem::getText).toList()))
                .containsExactly("ホーム", "ひとりで神経衰弱");
        app.keys("ctrl+comma");
        app.dialog("設定");
        app.awaitWords("キャンセル");
    }

    @Test
    void everyPageOfPreferencesAndHelpOpensByKeyboard(App app) {
        for (String[] dialog : new String[][] {{"ctrl+comma", "Preferences"}, {"F1", "How to play"}}) {
            app.keys(dialog[0]);
            Shell sheet = app.dialog(dialog[1]);
            Set<String> pages = new HashSet<>(Set.of(app.get(() -> App.wordsIn(sheet))));
            for (int page = 1; page <= app.service(GameRegistry.class).games().size(); page++) {
                app.keys("Down");
                app.await("a new page", () -> pages.add(App.wordsIn(sheet)));
            }
            assertThat(pages).hasSize(7).noneMatch(words -> words.contains("failed"));
            app.keys("Escape");
            app.awaitNoDialog();
        }
    }

    @Test
    void aboutGivesTheVersionTheTutorialsAndTheLicences(App app) {
        app.display().asyncExec(() -> app.service(Commands.class).run("about"));
        app.dialog("About Asobiba");
        app.awaitWords("Version 1.");
        app.awaitWords("Ponk Soft");
        app.keys("Down");

        app.awaitWords("Eclipse Public License 2.0");
    }

    private static Shell open(App app) {
        app.keys("ctrl+comma");
        return app.dialog("Preferences");
    }

    private static Control field(App app, String label) {
        Label found = app.find(Label.class, each -> each.getText().equals(label));
        return app.get(() -> after(found));
    }

    private static Text number(App app, String label) {
        Composite stepper = (Composite) field(app, label);
        return app.get(() -> (Text) stepper.getTabList()[0]);
    }

    private static Control after(Control control) {
        List<Control> siblings = List.of(control.getParent().getChildren());
        return siblings.get(siblings.indexOf(control) + 1);
    }
}
