package org.asobiba.app.tests.plugins;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import org.asobiba.app.GameRegistry;
import org.asobiba.app.play.Navigator;
import org.asobiba.app.stickers.StarCounts;
import org.asobiba.app.tests.App;
import org.asobiba.app.tests.InApp;
import org.asobiba.core.text.Text;
import org.asobiba.storage.People;
import org.asobiba.storage.PersonId;
import org.asobiba.storage.Store;
import org.asobiba.ui.Activity;
import org.asobiba.ui.ActivitySite;
import org.asobiba.ui.ActivityTab;
import org.asobiba.ui.PastResult;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.core.runtime.Platform;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.ServiceRegistration;

/** A tab that is not a game, from a service that comes and goes. */
@ExtendWith(InApp.class)
class ActivityTest {
    private static final String NOTEBOOK = "notebook";

    private final Notebook notebook = new Notebook();
    private Optional<ServiceRegistration<Activity>> registration = Optional.empty();

    @BeforeEach
    void offer(App app) {
        registration = Optional.of(FrameworkUtil.getBundle(Platform.class)
                .getBundleContext()
                .registerService(
                        Activity.class,
                        notebook,
                        FrameworkUtil.asDictionary(Map.of(Activity.ID, NOTEBOOK, Activity.ON_HOME, "true"))));
        app.click("Notebook");
        app.awaitWords("Earn");
    }

    @AfterEach
    void withdraw() {
        registration.ifPresent(ServiceRegistration::unregister);
        registration = Optional.empty();
    }

    @Test
    void itsTabAndTileGoWithItsServiceAndItCanStillSave(App app) {
        withdraw();
        assertThat(app.get(() -> App.wordsIn(app.shell()))).contains("Akeome").doesNotContain("Notebook");
        assertThat(app.service(Store.class)
                        .file(PersonId.FIRST, NOTEBOOK, 1)
                        .read(text -> text)
                        .join())
                .contains("closed");
    }

    @Test
    void itHearsOfBeingHiddenAndClosesForAnotherPerson(App app) {
        app.keys("ctrl+Page_Up", "ctrl+Page_Down");
        app.await("both changes", () -> notebook.heard.equals(List.of(false, true)));
        People people = app.service(Store.class).people();
        PersonId ken = app.get(() -> people.add("Ken").id());
        app.run(() -> people.choose(ken));
        app.await("Home", app.service(Navigator.class)::isAtHome);
        assertThat(app.service(Store.class)
                        .file(ken, NOTEBOOK, 1)
                        .read(text -> text)
                        .join())
                .isEmpty();
    }

    @Test
    void itsStarsWinStickers(App app) {
        app.click("Earn");
        app.awaitWords("3 stars, a new sticker");
        assertThat(app.get(() -> StarCounts.total(app.service(Store.class), app.service(GameRegistry.class))))
                .isEqualTo(3);
    }

    @Test
    void aFailureStaysInItsTab(App app) {
        app.click("Throw");
        app.awaitWords("Notebook stopped");
        app.awaitWords("torn page");
        assertThat(app.takeErrors()).hasSize(1);
        app.click("Open it again");
        app.awaitWords("Earn");
    }

    @Test
    void aFailureWhileClosingOpensNoDialog(App app) {
        Button earn = app.find(Button.class, button -> "Earn".equals(button.getText()));
        app.run(() -> earn.addListener(SWT.Dispose, event -> {
            throw new IllegalStateException("stuck page");
        }));
        app.keys("ctrl+w");
        app.awaitWords("Akeome");
        assertThat(app.takeErrors())
                .isNotEmpty()
                .allMatch(error -> error.getMessage().startsWith("An activity of"));
    }

    @Test
    void itStartsAGameAndHearsOfTheResult(App app) {
        app.click("Play");
        app.game("reversi-classic");
        app.type("f4");
        app.await("the result", () -> notebook.results.size() == 1);
        assertThat(notebook.results.get(0))
                .extracting(PastResult::points, PastResult::regular)
                .containsExactly(OptionalDouble.of(1), false);
    }

    private static final class Notebook implements Activity {
        /** Black's f4 then turns White's last discs. */
        private static final String NEARLY_OVER = "standard d3c3b3d2e1d6d7e3";

        final List<Boolean> heard = new ArrayList<>();
        List<PastResult> results = List.of();

        @Override
        public Text name() {
            return Text.of("Notebook");
        }

        @Override
        public void paintTile(Surface surface, Box box) {
            surface.fill(box, Tint.BLUE);
        }

        @Override
        public Map<String, Integer> stars(Map<String, String> record) {
            return Map.of("page", record.containsKey("page") ? 99 : 0);
        }

        @Override
        public ActivityTab open(Composite parent, ActivitySite site) {
            parent.setLayout(new FillLayout());
            Label label = Widgets.label(parent, Text.NONE);
            Widgets.button(
                    parent,
                    Text.of("Earn"),
                    () -> Widgets.say(
                            label, site.award(3, Map.of("page", "done")).words()));
            Widgets.button(
                    parent,
                    Text.of("Play"),
                    () -> site.startGame("reversi-classic", "1", Map.of("colour", "black"), NEARLY_OVER));
            Widgets.button(parent, Text.of("Throw"), () -> {
                throw new IllegalStateException("torn page");
            });
            site.followResults("reversi-classic", all -> results = all);
            parent.addListener(
                    SWT.Dispose, event -> site.personFile(NOTEBOOK, 1).write("closed"));
            return new ActivityTab() {
                @Override
                public void setFocus() {
                    parent.setFocus();
                }

                @Override
                public void setShown(boolean shown) {
                    heard.add(shown);
                }
            };
        }
    }
}
