package org.asobiba.product.release;

import java.io.IOException;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.asobiba.product.Product;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Asks the built product for the names that scripts use. */
class NamesTest {
    @TempDir
    private Path folder;

    @Test
    void everyPromisedCommandAndFlagIsThere() throws IOException {
        new Promise("commands.txt").assertKeptBy(commandsUnder(""));
    }

    @Test
    void everyPromisedGameLevelOptionAndPlayerIsThere() throws IOException {
        new Promise("games.txt").assertKeptBy(found("^(\\S+)", output("games")).flatMap(this::namesIn));
    }

    private Stream<String> commandsUnder(String command) {
        String[] help = output(command + " --help").split("(?m)^Commands:$");
        Stream<String> own = Stream.concat(Stream.of(""), found("^ +(?:-\\w, )?(--[a-z-]+)", help[0]))
                .map(flag -> ("asobiba" + command + " " + flag).strip());
        Stream<String> below = help.length > 1 ? found("^  (\\w+)", help[1]) : Stream.empty();
        return Stream.concat(own, below.flatMap(word -> commandsUnder(command + " " + word)));
    }

    private Stream<String> namesIn(String game) {
        String[] parts = output("options " + game).split("\\R\\R");
        Stream<String> choices = parts[1].lines()
                .flatMap(line -> found("one of ([^;]+);", line)
                        .flatMap(values -> Stream.of(values.split(", ")))
                        .map(value -> line.strip().split(" ")[0] + "=" + value));
        return Stream.of(
                        found("^  (\\S+)", parts[0]).map(key -> "level " + key),
                        Stream.concat(found("^  (\\S+)", parts[1]), choices).map(key -> "option " + key),
                        found("[:,] (\\S+?)(?=,|$)", parts[2]).map(name -> "player " + name))
                .flatMap(names -> names)
                .map(name -> game + " " + name);
    }

    private String output(String words) {
        return Product.withHome(folder.resolve("home"))
                .run(words.strip().split(" "))
                .succeeded()
                .out();
    }

    private static Stream<String> found(String pattern, String text) {
        return Pattern.compile(pattern, Pattern.MULTILINE)
                .matcher(text)
                .results()
                .map(result -> result.group(1));
    }
}
