package org.asobiba.plugins;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PluginsTest {
    @TempDir
    Path root;

    private ToyProduct product;

    @BeforeEach
    void start() throws Exception {
        product = new ToyProduct(root, "first");
    }

    @AfterEach
    void stop() throws Exception {
        product.close();
    }

    @Test
    void switchingOffStopsEveryBundleAndSwitchingOnStartsThemAgain() throws Exception {
        product.plugins.setEnabled("cards", false);
        assertThat(product.bundles()).containsExactly("cards.preferences 1", "cards.view 1", "platform.ui 1");
        assertThat(product.games()).isEmpty();

        product.plugins.setEnabled(" Cards", true);
        assertThat(product.bundles()).containsExactly("cards.preferences 1*", "cards.view 1*", "platform.ui 1");
        assertThat(product.games()).containsExactly("snap");
    }

    @Test
    void aStoppedPluginIsStillKnownInBothLanguages() throws Exception {
        product.plugins.setEnabled("cards", false);
        restart("first");
        PluginInfo info = product.plugins.ownerOf("snap").orElseThrow().info();
        assertThat(product.games()).isEmpty();
        assertThat(info.name().in(Locale.ENGLISH)).isEqualTo("The snap");
        assertThat(info.gameNames().in(Locale.JAPAN)).isEqualTo("おもちゃ");
        assertThat(info.provider().in(Locale.JAPAN)).isEqualTo("Toy Works");
        assertThat(info.version()).isEqualTo("1.0.0");
    }

    @ParameterizedTest
    @ValueSource(strings = {"first", "cleaned"})
    void choicesAndPacksOutliveTheProcessAndItsCache(String area) throws Exception {
        product.plugins.setEnabled("cards", false);
        product.install(Toys.front("tops", "spin"));
        restart(area);
        assertThat(product.games()).containsExactly("spin");
    }

    @Test
    void aPackIsUpdatedInPlaceAndUninstalledWithoutTrace() throws Exception {
        product.install(Toys.front("tops", "spin"), Toys.bundle("tops", "tops.old"), Toys.bundle("", "library"));
        product.install(Toys.front("tops", "twirl", "Bundle-Version", "2.0.0"));
        assertThat(product.games()).containsExactly("snap", "twirl");
        assertThat(product.bundles()).contains("tops.preferences 2*").hasSize(4);

        product.plugins.setEnabled("tops", false);
        product.plugins.uninstall("tops");
        assertThat(product.bundles()).hasSize(3);
        assertThat(product.packStore()).isEmptyDirectory();
    }

    @Test
    void aRebuiltPackWithTheSameVersionReplacesTheOldOne() throws Exception {
        product.install(Toys.front("tops", "spin"));
        product.install(Toys.front("tops", "twirl"));
        assertThat(product.games()).containsExactly("snap", "twirl");
    }

    @Test
    void anUpdateStaysSwitchedOff() throws Exception {
        product.install(Toys.front("tops", "spin"));
        product.plugins.setEnabled("tops", false);
        assertThat(product.install(Toys.front("tops", "spin", "Bundle-Version", "2.0.0"))
                        .state())
                .isEqualTo(Plugin.State.OFF);
    }

    @Test
    void anotherProcessPlaysOnUndisturbedAndThenCatchesUp() throws Exception {
        product.install(Toys.front("tops", "spin"));
        try (ToyProduct other = new ToyProduct(root, "second")) {
            other.plugins.uninstall("tops");
            other.plugins.setEnabled("cards", false);
            other.install(Toys.front("dice", "roll"));
        }
        assertThat(product.games()).containsExactly("snap", "spin");
        product.plugins.reconcile();
        assertThat(product.games()).containsExactly("roll");
    }

    @Test
    void processesThatChangeThingsAtOnceLoseNothing() throws Exception {
        Pack tops = product.plugins.inspect(product.file(Toys.zip(Toys.repository(Toys.front("tops", "spin")))));
        try (ToyProduct other = new ToyProduct(root, "second")) {
            CompletableFuture<Void> elsewhere = CompletableFuture.runAsync(() -> {
                IntStream.range(0, 5).forEach(round -> other.plugins.install(tops));
                other.plugins.setEnabled("cards", false);
            });
            IntStream.range(0, 5).forEach(round -> product.plugins.install(tops));
            product.install(Toys.front("dice", "roll"));
            elsewhere.join();
        }
        product.plugins.reconcile();
        assertThat(product.games()).containsExactly("roll", "spin");
        assertThat(product.packStore().toFile().list()).containsExactlyInAnyOrder("cards.off", "dice.zip", "tops.zip");
    }

    @Test
    void aPluginThatThrowsAtStartIsStoppedAndTheOthersGoOn() throws Exception {
        Plugin broken =
                product.install(Toys.bundle("tops", "tops.model"), Toys.front("tops", "spin", "Toy-Fails", "start"));
        assertThat(broken.state()).isEqualTo(Plugin.State.FAILED);
        assertThat(summary("tops")).isEqualTo("It could not start: IllegalStateException: the spring broke");
        assertThat(broken.problem().orElseThrow().details()).contains("Toys$Activator.start");
        assertThat(product.bundles()).contains("tops.model 1");
        assertThat(product.games()).containsExactly("snap");
    }

    @Test
    void aPluginThatThrowsAsItStopsStopsAllTheSame() throws Exception {
        product.install(Toys.bundle("tops", "tops.model"), Toys.front("tops", "spin", "Toy-Fails", "stop"));
        product.plugins.setEnabled("tops", false);
        assertThat(product.bundles()).contains("tops.model 1", "tops.preferences 1");
        product.plugins.uninstall("tops");
        assertThat(product.bundles()).hasSize(3);
    }

    @Test
    void aPluginWhoseManifestHidesAClashIsStopped() throws Exception {
        product.install(Toys.front("tops", "spin", "Toy-Provides", "snap"));
        assertThat(summary("tops")).contains("lists the games spin, but it provides [snap]");
        assertThat(product.games()).containsExactly("snap");
    }

    @Test
    void aFailureInPlayIsShownUntilThePluginIsSwitched() {
        AtomicInteger changes = new AtomicInteger();
        product.plugins.addListener(changes::incrementAndGet);
        product.plugins.report("snap", new RuntimeException("outer", new ArithmeticException("/ by zero")));
        product.plugins.reconcile();
        assertThat(changes).hasValue(1);
        assertThat(summary("cards")).isEqualTo("The snap ran into an error: ArithmeticException: / by zero");
        assertThat(product.plugins.setEnabled("cards", false).problem()).isEmpty();
    }

    @Test
    void aStoredPackThatIsDamagedIsListedAndCanBeUninstalled() throws Exception {
        product.install(Toys.front("tops", "spin"));
        Files.writeString(product.packStore().resolve("tops.zip"), "PK and no more");
        restart("first");
        assertThat(summary("tops")).contains("damaged");
        assertThat(product.bundles()).hasSize(3);
        product.plugins.uninstall("tops");
        assertThat(product.plugins.find("tops")).isEmpty();
    }

    @Test
    void anUpgradeThatBringsAPacksGameTakesItsPlace() throws Exception {
        product.install(Toys.front("tops", "spin"));
        product.install(Toys.front("dice", "roll"));
        product.close();
        product = new ToyProduct(root, "upgraded", Toys.front("tops", "spin"), Toys.front("chance", "roll"));
        assertThat(product.games()).containsExactly("roll", "snap", "spin");
        assertThat(product.plugins.find("tops").orElseThrow().fromPack()).isFalse();
        assertThat(summary("dice")).contains("“roll” is already taken");
    }

    @Test
    void aPackThatNeedsAnotherRunsOnlyWhileThatIsInstalled() throws Exception {
        product.install(Toys.front("tops", "spin"), Toys.bundle("tops", "tops.model", "Export-Package", "tops"));
        product.install(Toys.front("extra", "more"), Toys.bundle("extra", "extra.model", "Import-Package", "tops"));
        restart("cleaned");
        assertThat(product.games()).containsExactly("more", "snap", "spin");
        product.plugins.uninstall("tops");
        assertThat(product.games()).containsExactly("snap");
        assertThat(product.plugins.find("extra").orElseThrow().state()).isEqualTo(Plugin.State.FAILED);
    }

    @Test
    void wrongIdsAreRefusedWithTheRightOnes() {
        assertThatThrownBy(() -> product.plugins.setEnabled("../x", false))
                .hasMessage("There is no plug-in “../x”. The plug-ins are cards.");
        assertThatThrownBy(() -> product.plugins.setEnabled("snap", false))
                .hasMessageContaining("Its plug-in is “cards”");
        assertThatThrownBy(() -> product.plugins.uninstall("cards")).hasMessageContaining("cannot be uninstalled");
    }

    @Test
    void aDataFolderThatCannotBeWrittenRefusesChanges() throws Exception {
        Files.writeString(root.resolve("home"), "a file where the folder should be");
        List<Object> before = product.everything();
        assertThatThrownBy(() -> product.plugins.setEnabled("cards", false)).hasMessageContaining("cannot be saved");
        assertThatThrownBy(() -> product.install(Toys.front("tops", "spin"))).hasMessageContaining("cannot be saved");
        assertThat(product.everything()).isEqualTo(before);
    }

    private String summary(String id) {
        return product.plugins
                .find(id)
                .orElseThrow()
                .problem()
                .orElseThrow()
                .summary()
                .in(Locale.ENGLISH);
    }

    private void restart(String area) throws Exception {
        product.close();
        product = new ToyProduct(root, area);
    }
}
