package org.asobiba.product.architecture;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.asobiba.product.Checkout;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds the English, Japanese and kana message files of the whole tree in step. */
class MessageFilesTest {
    static final String KANA = "_ja_Hira.properties";
    static final Pattern KANJI = Pattern.compile("\\p{IsHan}");

    private static final Pattern PLACEHOLDER = Pattern.compile("\\{(\\d+)[,}]");

    /** Each pair of files, as its path up to the language. A file that lacks its partner is listed too. */
    static Stream<String> pairs() {
        return Stream.of("bundles", "features", "releng")
                .flatMap(folder -> Checkout.filesUnder(Checkout.ROOT.resolve(folder)).stream())
                .map(file -> Checkout.ROOT.relativize(file).toString().replace('\\', '/'))
                .filter(path -> !path.matches(".*/(target|bin|src_test)/.*"))
                .filter(path -> path.matches(".*(/messages|/bundle|/plugin|/feature|_ja)\\.properties"))
                .map(path -> path.replaceFirst("(_ja)?\\.properties$", ""))
                .distinct();
    }

    @ParameterizedTest
    @MethodSource("pairs")
    void englishAndJapaneseHaveTheSameKeysAndPlaceholders(String pair) throws IOException {
        Map<String, String> english = read(pair + ".properties");
        Map<String, String> japanese = read(pair + "_ja.properties");

        assertThat(japanese.keySet()).hasSameElementsAs(english.keySet());
        SoftAssertions.assertSoftly(each -> english.forEach((key, pattern) ->
                each.assertThat(placeholders(japanese.get(key))).as(key).isEqualTo(placeholders(pattern))));
    }

    static Stream<String> pairsWithKana() {
        return pairs().filter(pair -> Files.exists(Checkout.ROOT.resolve(pair + KANA)));
    }

    @ParameterizedTest
    @MethodSource("pairsWithKana")
    void kanaHasTheSamePlaceholdersAndNoKanji(String pair) throws IOException {
        Map<String, String> japanese = read(pair + "_ja.properties");
        Map<String, String> kana = read(pair + KANA);
        assertThat(kana.keySet()).isSubsetOf(japanese.keySet());
        SoftAssertions.assertSoftly(each -> kana.forEach((key, pattern) -> {
            each.assertThat(placeholders(pattern)).as(key).isEqualTo(placeholders(japanese.get(key)));
            each.assertThat(pattern).as(key).doesNotContainPattern(KANJI);
        }));
    }

    private static Set<String> placeholders(String pattern) {
        return PLACEHOLDER
                .matcher(pattern)
                .results()
                .map(found -> found.group(1))
                .collect(Collectors.toSet());
    }

    static Map<String, String> read(String name) throws IOException {
        Path file = Checkout.ROOT.resolve(name);
        assertThat(file).exists();
        Map<String, String> messages = new TreeMap<>();
        Properties reader = new Properties() {
            @Override
            public Object put(Object key, Object value) {
                assertThat(messages.put((String) key, (String) value))
                        .as("an earlier %s in %s", key, name)
                        .isNull();
                return null;
            }
        };
        reader.load(new StringReader(Checkout.read(file)));
        return messages;
    }
}
