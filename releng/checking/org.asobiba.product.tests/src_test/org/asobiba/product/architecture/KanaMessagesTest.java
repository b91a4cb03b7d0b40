package org.asobiba.product.architecture;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.asobiba.product.Checkout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Whatever the window can show to a small child has a form without kanji. */
class KanaMessagesTest {
    /** What only an adult reads, as patterns for "PACKAGE:KEY" without {@code org.asobiba}. */
    private static final Pattern FOR_ADULTS = Pattern.compile(String.join(
            "|",
            // The command line.
            "(cli|plugins\\.command|\\w+\\.cli)[.:].*",
            "core\\.match:(no-such-bot|player-count|pace-by-turns|bad-pace)",
            "concentration\\.preferences:problem\\.slots",
            // Behind the adult check.
            "app\\.preferences:.*",
            "app\\.plugins:(?!notice$).*",
            "plugins:(?!failed\\.(play|label)$).*",
            "\\w+\\.preferences:([a-z-]+\\.)?(section\\..*|option\\..*\\.hint)",
            // What is wrong with a file, which takes an adult to mend.
            "core\\.save:save\\..*",
            "core\\.platform:(file|lines)\\..*"));

    static Stream<String> pairs() {
        return MessageFilesTest.pairs().filter(pair -> pair.matches("bundles/[^/]+/src/.*"));
    }

    @ParameterizedTest
    @MethodSource("pairs")
    void everyMessageWithKanjiHasAKanaForm(String pair) throws IOException {
        String place = pair.replaceFirst(".*/src/org/asobiba/(.*)/\\w+", "$1").replace('/', '.');
        Map<String, String> shown = MessageFilesTest.read(pair + "_ja.properties");
        if (Files.exists(Checkout.ROOT.resolve(pair + MessageFilesTest.KANA))) {
            shown.putAll(MessageFilesTest.read(pair + MessageFilesTest.KANA));
        }
        assertThat(shown.keySet().stream()
                        .filter(key ->
                                MessageFilesTest.KANJI.matcher(shown.get(key)).find())
                        .map(key -> place + ":" + key)
                        .filter(FOR_ADULTS.asMatchPredicate().negate()))
                .as("keys with no kana form")
                .isEmpty();
    }
}
