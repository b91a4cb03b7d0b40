package org.asobiba.product.architecture;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Properties;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.asobiba.product.Checkout;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Finds message keys that code asks for but no file has, and keys that nothing asks for. */
class MessageUseTest {
    private static final Pattern ASKED = Pattern.compile("\\.(?:text|refusal)\\(\\s*\"([a-z][\\w.-]*)\"\\s*[,)]");

    /** The keys that the platform makes from a game's declarations, and picocli from a command's. */
    private static final Pattern DECLARED = Pattern.compile("(?:[a-z-]+\\.)?(?:name|summary|score)|how-to-play"
            + "|(?:[a-z-]+\\.)?(?:level|section|option|choice)\\.(?<label>[a-z0-9-]+?)(?:-?\\d)?(?:\\.[a-z0-9-]+)?"
            + "|(?:asobiba\\.(?:[a-z.]+\\.)?)?usage\\..*"
            + "|asobiba\\.(?:[a-z.]+\\.)?(?<flag>[\\w=-]+)(?:\\[.*)?");

    /** What a data file names: an opening at the start of its line, or a lesson's step. */
    private static final Pattern NAMED_IN_DATA = Pattern.compile("(?m)^(?:step )?([a-z][a-z0-9-]*)");

    static Stream<Path> bundles() {
        return Checkout.modules("bundles", "META-INF/MANIFEST.MF").stream()
                .filter(bundle -> !keysOf(bundle).isEmpty());
    }

    @ParameterizedTest
    @MethodSource("bundles")
    void everyKeyThatCodeNamesExists(Path bundle) {
        List<String> asked = ASKED.matcher(codeOf(bundle))
                .results()
                .map(found -> found.group(1))
                .toList();

        assertThat(asked).isSubsetOf(keysOf(bundle));
    }

    @ParameterizedTest
    @MethodSource("bundles")
    void everyKeyIsUsed(Path bundle) {
        // Labels name values that a game's model, or the store, declares.
        String plugin = bundle.getFileName()
                .toString()
                .replaceFirst("\\.preferences$", ".model")
                .replaceFirst("\\.app$", ".storage");
        String code = codeOf(bundle) + codeOf(bundle.resolveSibling(plugin)) + namesInDataOf(bundle);

        assertThat(keysOf(bundle).stream().filter(key -> !isUsed(key, code)))
                .as("unused keys")
                .isEmpty();
    }

    @Test
    void aKeyThatNothingNamesCountsAsUnused() {
        String code = "text(\"pause\"); text(\"face.\" + name); Option.whole(\"rows\"); HIGH_CONTRAST, MOON";

        assertThat(List.of("pause", "face.moon", "option.rows.hint", "choice.high-contrast"))
                .allMatch(key -> isUsed(key, code));
        assertThat(List.of("resume", "pause.long", "face.sun", "option.columns", "choice.sepia"))
                .noneMatch(key -> isUsed(key, code));
    }

    private static boolean isUsed(String key, String code) {
        if (code.contains('"' + key + '"') || code.contains("\"%" + key + '"')) {
            return true;
        }
        Matcher declared = DECLARED.matcher(key);
        if (declared.matches()) {
            String name = Objects.toString(declared.group("label"), Objects.toString(declared.group("flag"), ""));
            if (name.matches("\\d*")
                    || code.toLowerCase(Locale.ROOT).replace('_', '-').contains(name.toLowerCase(Locale.ROOT))) {
                return true;
            }
        }
        // A key that is put together: code names each part, in a string, as a constant or as an enum.
        return key.contains(".") && Stream.of(key.split("\\.")).allMatch(part -> names(code, part))
                || code.contains("\"--" + key + '"');
    }

    private static boolean names(String code, String part) {
        String constant = Pattern.quote(part.toUpperCase(Locale.ROOT).replace('-', '_'));
        return part.matches("\\d+")
                || Pattern.compile("[\".]" + Pattern.quote(part) + "[\".]|\\b" + constant + "\\b|enum (?i)" + constant
                                + " ")
                        .matcher(code)
                        .find();
    }

    private static String codeOf(Path bundle) {
        return Stream.concat(
                        Checkout.filesUnder(bundle.resolve("src")).stream(),
                        Checkout.filesUnder(bundle.resolve("Application.e4xmi")).stream())
                .filter(file -> file.toString().matches(".*\\.(java|e4xmi)"))
                .map(Checkout::read)
                .collect(Collectors.joining());
    }

    /** Each in quotes, as code would have it. */
    private static String namesInDataOf(Path bundle) {
        return Checkout.filesUnder(bundle.resolve("src")).stream()
                .filter(file -> file.toString().endsWith(".txt"))
                .flatMap(file -> NAMED_IN_DATA.matcher(Checkout.read(file)).results())
                .map(found -> '"' + found.group(1) + '"')
                .collect(Collectors.joining(" "));
    }

    private static Set<String> keysOf(Path bundle) {
        Properties messages = new Properties();
        for (Path file : Checkout.filesUnder(bundle.resolve("src"))) {
            if (file.endsWith("messages.properties")) {
                try {
                    messages.load(new StringReader(Checkout.read(file)));
                } catch (IOException failure) {
                    throw new UncheckedIOException(failure);
                }
            }
        }
        return messages.stringPropertyNames();
    }
}
