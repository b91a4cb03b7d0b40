package org.asobiba.product;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What only a real process can show. The wording of each refusal is tested in the command line's own bundle. */
class CommandLineTest {
    @TempDir
    Path folder;

    private Product product() {
        return Product.withHome(folder.resolve("home")).with("DISPLAY", "").with("WAYLAND_DISPLAY", "");
    }

    private static JsonObject json(Outcome outcome) {
        return JsonParser.parseString(outcome.succeeded().out()).getAsJsonObject();
    }

    @Test
    void aBadFlagOrGameExitsTwoWithOneLine() {
        assertThat(product().run("games", "--fast").refusal()).contains("--fast", "Use: asobiba games");
        assertThat(product().run("play", "chess").refusal()).contains("“chess”", "The games are", "akeome");
    }

    @Test
    void aBadOptionIsRefusedInTheChosenLanguageWhateverTheLocale() throws IOException {
        Path home = Files.createDirectory(folder.resolve("home"));
        Files.writeString(home.resolve("settings.txt"), "asobiba-settings 1\nlanguage=japanese\nend\n");
        assertThat(product()
                        .with("LANG", "C")
                        .run("play", "akeome", "--set", "rows=多い")
                        .refusal())
                .isEqualTo("asobiba: rows: 「多い」は使えません。6〜16の整数にしてください。");
    }

    @Test
    void aSimulatedGameIsSavedAndReplaysToTheSameResult() {
        JsonObject played =
                json(product().run("simulate", "akeome", "--players", "greedy", "--games", "1", "--save", "対戦 記録"));
        JsonObject replayed = json(product().run("replay", "対戦 記録/akeome-0001.asobiba"));
        assertThat(replayed.get("result").getAsString()).isEqualTo("ended");
        assertThat(replayed.get("ticks").getAsDouble())
                .isEqualTo(played.get("meanTicks").getAsDouble());
        assertThat(replayed.get("scores").getAsDouble())
                .isPositive()
                .isEqualTo(played.get("meanScore").getAsDouble());
    }
}
