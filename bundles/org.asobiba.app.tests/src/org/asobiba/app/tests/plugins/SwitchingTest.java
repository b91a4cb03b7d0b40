package org.asobiba.app.tests.plugins;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.asobiba.app.Commands;
import org.asobiba.app.GameRegistry;
import org.asobiba.app.InstalledGame;
import org.asobiba.app.play.GameController;
import org.asobiba.app.play.Navigator;
import org.asobiba.app.tests.App;
import org.asobiba.app.tests.GameDriver;
import org.asobiba.app.tests.InApp;
import org.asobiba.core.platform.DataFolder;
import org.asobiba.core.save.SavedGame;
import org.asobiba.plugins.Plugins;
import org.asobiba.session.Phase;
import org.eclipse.e4.ui.model.application.MApplication;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.e4.ui.workbench.modeling.EModelService;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.osgi.framework.Bundle;
import org.osgi.framework.FrameworkUtil;

@ExtendWith(InApp.class)
class SwitchingTest {
    private static final String SOLO = "memory-solo";
    private static final List<String> CYCLED =
            List.of(SOLO, "akeome", "reversi-realtime", "reversi-classic", "memory-duel");

    private final Plugins plugins = App.osgi(Plugins.class);

    @AfterEach
    void restore(App app) {
        Manager.restore(app);
    }

    @Test
    void aGameThatIsSwitchedOffInMidPlayGoesOnWhenItIsSwitchedOn(App app) {
        GameDriver before = app.play(SOLO, 1, "level=hard");
        before.click(0);
        app.await("the first card", () -> before.save().moves().size() == 1);
        SavedGame saved = before.save();
        String openCard = before.cell(0);
        Bundle view =
                FrameworkUtil.getBundle(before.controller().installed().view().getClass());

        app.display().asyncExec(() -> app.service(Commands.class).run("plugins"));
        Manager manager = new Manager(app, app.dialog("Plug-ins"));
        manager.press("Memory", "Switch off");
        app.awaitWords("Off");
        assertThat(view.getState()).isEqualTo(Bundle.RESOLVED);
        assertThat(app.get(app.service(Navigator.class)::openGames)).isEmpty();
        assertThat(app.get(() -> App.wordsIn(app.shell()))).contains("Akeome").doesNotContain("Memory");

        manager.press("Memory", "Switch on");
        app.await("its tile", () -> App.wordsIn(app.shell()).contains("Memory Solo"));
        manager.close();
        app.click("Memory Solo");
        GameDriver after = app.game(SOLO);
        after.await(Phase.PAUSED);
        app.keys("ctrl+p");
        after.await(Phase.PLAYING);
        assertThat(after.cell(0)).isEqualTo(openCard);
        after.click(1);
        app.await("the second card", () -> after.save().moves().size() == 2);
        assertThat(after.save().playthrough()).isEqualTo(saved.playthrough());
        assertThat(after.save().options()).isEqualTo(saved.options());
    }

    @Test
    void withEveryPluginOffHomeSaysSoAndOffersTheManager(App app) {
        plugins.list().forEach(plugin -> plugins.setEnabled(plugin.id(), false));
        app.awaitWords("There are no games to show");

        Manager manager = Manager.openWith(app, "Manage plug-ins");
        app.awaitWords("Memory Duel | Memory Party | Memory Solo");
        manager.press("Akeome", "Switch on");
        app.await("its tile", () -> App.wordsIn(app.shell()).contains("Akeome"));
        manager.close();
    }

    @Test
    void theWindowFollowsAnotherProcessWhenItComesForward(App app) throws IOException {
        Manager manager = Manager.openWith(app, "Plug-ins");
        Files.createFile(
                Files.createDirectories(DataFolder.path().resolve("plugins")).resolve("akeome.off"));
        manager.close();
        app.await("its tile to go", () -> !App.wordsIn(app.shell()).contains("Akeome"));
    }

    @Test
    void fiftyCyclesLeaveNoPartListenerThreadOrResource(App app, @TempDir Path folder) throws IOException {
        // A blank board stays in front between cycles, since painting Home is most of their cost.
        plugins.install(plugins.inspect(FaultyPack.writeTo(folder)));
        app.play(FaultyPack.ID, 1);
        app.run(() -> app.display().setTracking(true));
        try {
            CYCLED.forEach(game -> cycle(app, game));
            Census before = Census.of(app);
            List<WeakReference<Object>> gone = new ArrayList<>();
            for (int cycle = 0; cycle < 50; cycle++) {
                gone.addAll(cycle(app, CYCLED.get(cycle % CYCLED.size())));
            }
            Census after = Census.of(app);
            assertThat(after.parts()).isEqualTo(2);
            assertThat(after.controls()).isEqualTo(before.controls());
            assertThat(after.resources()).isLessThanOrEqualTo(before.resources());
            app.await("the games' threads to end", () -> before.threads().containsAll(Census.threadNames()));
            // A listener that was left behind, anywhere, would keep its game or its part's controller alive.
            System.gc();
            assertThat(gone.stream()
                            .map(WeakReference::get)
                            .filter(Objects::nonNull)
                            .toList())
                    .isEmpty();
        } finally {
            app.run(() -> app.display().setTracking(false));
        }
    }

    /** Opens and paints a game, and switches its plug-in off and on. Gives what should then be garbage. */
    private List<WeakReference<Object>> cycle(App app, String gameId) {
        List<WeakReference<Object>> used = app.get(() -> {
            InstalledGame installed = app.service(GameRegistry.class).require(gameId);
            app.service(Navigator.class).open(installed);
            GameController controller = app.service(Navigator.class).active().orElseThrow();
            return Stream.of(installed.game(), installed.view(), controller)
                    .map(WeakReference<Object>::new)
                    .toList();
        });
        app.await(
                "a board",
                () -> app.service(Navigator.class)
                        .active()
                        .flatMap(game -> game.host().session())
                        .isPresent());
        app.run(app.shell()::update);
        String plugin = plugins.ownerOf(gameId).orElseThrow().id();
        plugins.setEnabled(plugin, false);
        plugins.setEnabled(plugin, true);
        return used;
    }

    private record Census(int parts, long controls, int resources, List<String> threads) {
        static Census of(App app) {
            Navigator navigator = app.service(Navigator.class);
            app.run(navigator::showHome);
            // Home draws its pictures over several frames after it is shown.
            Supplier<Integer> resources = () -> app.display().getDeviceData().objects.length;
            int earlier;
            do {
                earlier = app.get(resources);
                App.sleep(Duration.ofMillis(300));
            } while (app.get(resources) != earlier);
            Census census = app.get(() -> new Census(
                    app.service(EModelService.class)
                            .findElements(app.service(MApplication.class), null, MPart.class)
                            .size(),
                    Stream.of(app.display().getShells())
                            .mapToLong(Census::count)
                            .sum(),
                    resources.get(),
                    threadNames()));
            app.run(() -> navigator.switchTab(1));
            return census;
        }

        /** Each name with its place among its namesakes. Pools come and go by themselves. */
        static List<String> threadNames() {
            Map<String, Integer> seen = new HashMap<>();
            return Thread.getAllStackTraces().keySet().stream()
                    .map(thread -> thread.getName().replaceAll("\\d+", ""))
                    .filter(name -> !name.matches("ForkJoinPool.*|Worker-.*|process reaper.*"))
                    .map(name -> name + "#" + seen.merge(name, 1, Integer::sum))
                    .toList();
        }

        private static long count(Control control) {
            return 1
                    + (control instanceof Composite parent
                            ? Stream.of(parent.getChildren())
                                    .mapToLong(Census::count)
                                    .sum()
                            : 0);
        }
    }
}
