package org.asobiba.plugins;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.asobiba.core.Dice;
import org.asobiba.core.text.BadInput;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PackTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"repository/%s", "表のゲーム/%s", "./%s", "top\\%s"})
    void aPackThatWasZippedAgainReadsTheSame(String layout) throws IOException {
        Map<String, byte[]> entries = new LinkedHashMap<>();
        Toys.repository(Toys.front("tops", "spin"), Toys.bundle("tops", "tops.view"))
                .forEach((name, content) -> entries.put(layout.formatted(name.toUpperCase(Locale.ROOT)), content));
        entries.put("__MACOSX/repository/plugins/._toy.jar", Toys.utf8("a resource fork"));
        entries.put("plugins/source.jar", Toys.bundle("", "tops.source", "Eclipse-SourceBundle", "tops.view"));
        Pack pack = read(Toys.zip(entries, Charset.forName("Shift_JIS")));
        assertThat(pack.bundles()).extracting(PackedBundle::name).containsExactly("tops.preferences", "tops.view");
    }

    @Test
    void aPackWithNoLabelsGoesByItsIds() throws IOException {
        byte[] bare = Toys.bundle("tops", "tops", "Asobiba-Games", "spin, twirl");
        PluginInfo info = read(Toys.zip(Toys.repository(bare))).info();
        assertThat(info.gameNames().in(Locale.ENGLISH)).isEqualTo("spin, twirl");
        assertThat(info.provider().get()).isEmpty();
    }

    @Test
    void aPackInTheFirstStoredFormatStillLoads() throws IOException {
        try (InputStream in = PackTest.class.getResourceAsStream("stored-pack-1.zip")) {
            assertThat(read(in.readAllBytes()).info().name().in(Locale.JAPANESE))
                    .isEqualTo("こま");
        }
    }

    @Test
    void damageAnywhereGivesAPackOrAClearRefusal() throws IOException {
        Dice dice = new Dice(5);
        Map<String, byte[]> bundle =
                Toys.entries("tops", "tops", List.of("Asobiba-Games", "spin", "Import-Package", "a;version=\"[1,2)\""));
        byte[] manifest = bundle.get("META-INF/MANIFEST.MF");
        Set<String> outcomes = new HashSet<>();
        for (int round = 0; round < 450; round++) {
            int layer = round % 3;
            byte[] jar = Toys.zip(Map.of("META-INF/MANIFEST.MF", layer == 0 ? damaged(manifest, dice) : manifest));
            byte[] pack = Toys.zip(Map.of("plugins/tops.jar", layer == 1 ? damaged(jar, dice) : jar));
            try {
                new PackCompatibility(List.of(), List.of()).check(read(layer == 2 ? damaged(pack, dice) : pack));
            } catch (BadInput e) {
                assertThat(e.reason().in(Locale.JAPANESE)).isNotBlank().doesNotContain("\n");
                outcomes.add(e.getMessage());
            }
        }
        assertThat(outcomes).hasSizeGreaterThan(5);
    }

    private static byte[] damaged(byte[] sound, Dice dice) {
        byte[] copy = sound.clone();
        copy[dice.nextInt(copy.length)] = (byte) dice.nextInt(dice.nextInt(2) == 0 ? 128 : 256);
        return copy;
    }

    private Pack read(byte[] content) throws IOException {
        return Pack.read(Files.write(folder.resolve("pack.zip"), content));
    }
}
