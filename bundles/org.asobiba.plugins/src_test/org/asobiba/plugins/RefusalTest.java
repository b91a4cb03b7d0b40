package org.asobiba.plugins;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.asobiba.core.text.BadInput;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every pack here is offered to a product that already has version 1 of "tops", and must change nothing. */
class RefusalTest {
    private static ToyProduct product;

    @BeforeAll
    static void start(@TempDir Path root) throws Exception {
        product = new ToyProduct(root, "area");
        product.install(Toys.front("tops", "spin"));
        product.install(Toys.front("dice", "roll"));
        product.plugins.setEnabled("dice", false);
    }

    @AfterAll
    static void stop() throws Exception {
        product.close();
    }

    @Test
    void aFileThatIsNotAZip() throws Exception {
        assertRefused(Toys.utf8("hello"), "pack.zip is not a zip file");
        assertRefused(new byte[0], "pack.zip is not a zip file");
    }

    @Test
    void aFolderOrAMissingFile() {
        assertThatThrownBy(() -> product.plugins.inspect(product.packStore())).hasMessageContaining("is a folder");
        assertThatThrownBy(() -> product.plugins.inspect(Path.of("no.zip"))).hasMessage("There is no file no.zip.");
    }

    @Test
    void aDownloadThatWasCutShort() throws Exception {
        byte[] whole = pack(update());
        assertRefused(Arrays.copyOf(whole, whole.length - 30), "damaged or incomplete");
    }

    @Test
    void aZipWithNoGame() throws Exception {
        assertRefused(Toys.zip(Map.of("photo.jpg", new byte[9])), "no Asobiba game");
        assertRefused(pack(Toys.bundle("tops", "tops.model")), "no Asobiba game");
        assertRefused(pack(update("Asobiba-Games", ",")), "no Asobiba game");
    }

    @Test
    void twoPluginsOrOneBundleTwice() throws Exception {
        assertRefused(pack(update(), Toys.front("other", "game")), "more than one plug-in");
        assertRefused(pack(update(), update("Bundle-Version", "3")), "tops.preferences twice");
    }

    @Test
    void aJarThatIsNoBundle() throws Exception {
        assertRefused(pack(update(), Toys.utf8("text")), "is not a valid bundle");
        assertRefused(pack(update("Bundle-Version", "two")), "is not a valid bundle");
    }

    @Test
    void anIdThatCannotBeAFileName() throws Exception {
        assertRefused(pack(update("Asobiba-Plugin", "../tops")), "uses the id “../tops”");
        assertRefused(pack(update("Asobiba-Games", "Spin")), "uses the id “Spin”");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Import-Package | org.example.physics | needs org.example.physics, which is not here",
                "Require-Bundle | org.example.engine | needs org.example.engine, which is not here",
                "Import-Package | org.asobiba.core;version=\"[1.5,2)\" | needs org.asobiba.core 1.5.0, but this Asobiba has 1.2.0",
                "Import-Package | org.asobiba.core;version=\"[0.9,1)\" | was made for org.asobiba.core 0.9.0",
                "Require-Bundle | platform.ui;bundle-version=4 | needs platform.ui 4.0.0",
                "Bundle-RequiredExecutionEnvironment | JavaSE-99 | needs Java 99"
            })
    void aMissingOrTooNewDependency(String header, String value, String cause) throws Exception {
        assertRefused(pack(update(header, value)), cause);
    }

    @Test
    void aGameIdThatIsTakenEvenByAPluginThatIsOff() throws Exception {
        assertRefused(pack(Toys.front("other", "snap")), "“snap” is already taken by the plug-in The snap");
        assertRefused(pack(Toys.front("tops", "roll")), "“roll” is already taken");
    }

    @Test
    void theIdOfABuiltInPlugin() throws Exception {
        assertRefused(pack(Toys.front("cards", "whist")), "“cards” is already taken");
    }

    @Test
    void aClashWithAPlatformBundle() throws Exception {
        assertRefused(pack(update(), Toys.bundle("", "platform.ui", "Bundle-Version", "9")), "bundle platform.ui");
        assertRefused(pack(update(), Toys.bundle("", "patch", "Fragment-Host", "platform.ui")), "bundle platform.ui");
        assertRefused(pack(update("Export-Package", "org.asobiba.core")), "package org.asobiba.core");
    }

    @Test
    void anUpdateThatOnlyTheFrameworkFindsWrongBringsTheOldVersionBack() throws Exception {
        byte[] model = Toys.bundle("tops", "tops.model", "Export-Package", "tops;key=a;mandatory:=key");
        assertRefused(pack(update("Import-Package", "tops"), model), "cannot be loaded (tops.preferences)");
    }

    @ParameterizedTest
    @ValueSource(strings = {"../x", "plugins/../../x.jar", "/x", "..\\x", "C:\\x", "a/.."})
    void anEntryWhosePathLeavesTheFolder(String path) throws Exception {
        assertRefused(packWith(Map.of(path, new byte[1])), "leaves its folder: " + path);
        assertRefused(pack(update(), jarWith(Map.of(path, new byte[1]))), "leaves its folder: " + path);
    }

    @Test
    void tooManyBytesOnceUnpackedCountingThoseInsideJars() throws Exception {
        byte[] half = new byte[Unpacker.MAX_MEGABYTES << 19];
        Map<String, byte[]> entries = Toys.repository(update(), jarWith(Map.of("zeros", half)));
        entries.put("zeros", half);
        assertRefused(Toys.zip(entries), "limit of 64 MB once unpacked");
    }

    @Test
    void tooManyEntries() throws Exception {
        Map<String, byte[]> many = new HashMap<>();
        IntStream.range(0, Unpacker.MAX_ENTRIES).forEach(number -> many.put("f" + number, new byte[0]));
        assertRefused(packWith(many), "limit of 10,000 entries");
    }

    private static byte[] update(String... headers) {
        return Toys.front(
                "tops",
                "spin",
                Stream.concat(Stream.of("Bundle-Version", "2"), Stream.of(headers))
                        .toArray(String[]::new));
    }

    private static byte[] pack(byte[]... bundles) {
        return Toys.zip(Toys.repository(bundles));
    }

    private static byte[] packWith(Map<String, byte[]> more) {
        Map<String, byte[]> entries = Toys.repository(update());
        entries.putAll(more);
        return Toys.zip(entries);
    }

    private static byte[] jarWith(Map<String, byte[]> more) {
        Map<String, byte[]> entries = Toys.entries("tops", "tops.art", List.of());
        entries.putAll(more);
        return Toys.zip(entries);
    }

    private static void assertRefused(byte[] content, String cause) throws Exception {
        Path file = product.file(content);
        List<Object> before = product.everything();
        assertThatThrownBy(() -> product.plugins.install(product.plugins.inspect(file)))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(cause);
        assertThat(product.everything()).isEqualTo(before);
    }
}
