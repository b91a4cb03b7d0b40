package org.asobiba.app.tests.frame;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import org.asobiba.app.AdultCheck;
import org.asobiba.app.tests.App;
import org.asobiba.app.tests.InApp;
import org.asobiba.core.text.Text;
import org.asobiba.storage.Language;
import org.asobiba.storage.People;
import org.asobiba.storage.Store;
import org.asobiba.ui.widgets.Sheet;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(InApp.class)
class SmallChildTest {
    private static final Pattern QUESTION = Pattern.compile("(\\d+) × (\\d+) = \\?");

    @AfterEach
    void growUp(App app) {
        setSmallChild(app, false);
    }

    @Test
    void preferencesOpenOnlyAfterTheRightAnswer(App app) {
        setSmallChild(app, true);
        app.keys("ctrl+comma");
        app.dialog("Ask a grown-up");
        app.keys("1", "Return");
        app.awaitWords("That was not it");
        answer(app);
        app.dialog("Preferences");
    }

    @Test
    void anAdultWhoIsInThePluginManagerIsNotAskedAgain(App app) {
        setSmallChild(app, true);
        app.keys("alt+f", "l");
        app.dialog("Ask a grown-up");
        answer(app);
        Shell manager = app.dialog("Plug-ins");
        assertThat(app.get(() -> app.service(AdultCheck.class).passes(manager))).isTrue();
    }

    @Test
    void aConfirmationIsRefusedWithoutAnAdult(App app) {
        setSmallChild(app, true);
        CompletableFuture<Boolean> agreed = CompletableFuture.supplyAsync(
                () -> Sheet.confirm(app.shell(), Text.of("Delete"), Text.of("Sure?"), Text.of("Delete")),
                app.display()::asyncExec);
        app.dialog("Ask a grown-up");
        app.keys("Escape");
        app.await("the refusal", agreed::isDone);
        assertThat(agreed).isCompletedWithValue(false);
    }

    @Test
    void japaneseIsInKanaForAsLongAsTheChildPlays(App app) {
        app.service(Store.class).settings().set(Language.OPTION, Language.JAPANESE);
        app.await("kanji", () -> viewMenu(app).startsWith("表示"));
        setSmallChild(app, true);
        app.await("kana", () -> viewMenu(app).startsWith("みる"));
        setSmallChild(app, false);
        app.await("kanji again", () -> viewMenu(app).startsWith("表示"));
    }

    private static String viewMenu(App app) {
        return app.shell().getMenuBar().getItem(3).getText();
    }

    private static void answer(App app) {
        Label question =
                app.find(Label.class, label -> QUESTION.matcher(label.getText()).matches());
        String[] factors = app.get(question::getText).split("\\D+");
        app.type(Integer.toString(Integer.parseInt(factors[0]) * Integer.parseInt(factors[1])));
        app.keys("Return");
    }

    private static void setSmallChild(App app, boolean child) {
        People people = app.service(Store.class).people();
        people.update(people.current().withSmallChild(child));
    }
}
