package org.asobiba.cli.commands;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.asobiba.cli.toy.Race;
import org.asobiba.core.Game;
import org.asobiba.core.option.BadOption;
import org.asobiba.core.text.Messages;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Whichever method of a game throws, a command prints a line that names the plug-in, and never a stack trace. */
class PluginFailuresTest {
    private final FakeProduct product = new FakeProduct();
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "sheet | options race",
                "messages | options race",
                "botNames | options race",
                "sheet | play race --set length=4",
                "sheet | play race",
                "rules | play race",
                "sheet | simulate race --players random,random",
                "rules | simulate race --players random,random",
                "pace | simulate race --players random,random",
                "players | simulate race --players random,random"
            })
    void aCommandThatNeedsTheGameEndsWithOneLine(String method, String command) {
        replace(method, () -> {
            throw new NoClassDefFoundError("boom");
        });
        assertThat(run(command.split(" "))).isEqualTo(1);
        assertThat(err.toString().lines()).containsExactly("asobiba: Toys failed: boom");
        assertThat(out.toString()).isEmpty();
        assertThat(product.shown).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"sheet", "rules", "revision"})
    void soDoesReplay(String method) {
        run("simulate", "race", "--players", "random,random", "--games", "1", "--save", folder.toString());
        replace(method, () -> {
            throw new IllegalStateException("boom");
        });
        assertThat(run("replay", folder.resolve("race-0001.asobiba").toString()))
                .isEqualTo(1);
        assertThat(err.toString().lines()).containsExactly("asobiba: Toys failed: boom");
    }

    @ParameterizedTest
    @CsvSource({"games, race, race.name", "options race, lanes, option.lanes"})
    void aMissingLabelIsReportedAndItsKeyIsShown(String command, String shown, String key) {
        replace("messages", () -> Messages.beside(Terminal.class));
        assertThat(run(command.split(" "))).isZero();
        assertThat(out.toString()).contains(shown);
        assertThat(err.toString().lines())
                .allMatch(line -> line.startsWith("asobiba: Toys failed: "))
                .anyMatch(line -> line.endsWith(key));
    }

    @Test
    void aRefusalWhoseOwnMessageIsMissingIsThePluginsFailure() {
        replace("rules", () -> {
            throw new BadOption(Race.LANES, Messages.beside(Race.class).text("forgotten"));
        });
        assertThat(run("play", "race")).isEqualTo(1);
        assertThat(err.toString()).hasLineCount(1).contains("Toys failed", "forgotten");
    }

    private int run(String... arguments) {
        return new Terminal(product, new PrintWriter(out), new PrintWriter(err)).run(List.of(arguments));
    }

    private void replace(String name, Supplier<Object> answer) {
        Race sound = new Race();
        product.games = List.of((Game<?, ?, ?>) Proxy.newProxyInstance(
                Race.class.getClassLoader(),
                new Class<?>[] {Game.class},
                (proxy, method, arguments) ->
                        method.getName().equals(name) ? answer.get() : method.invoke(sound, arguments)));
    }
}
