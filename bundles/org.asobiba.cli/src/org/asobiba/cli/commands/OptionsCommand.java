package org.asobiba.cli.commands;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.asobiba.core.Game;
import org.asobiba.core.match.Bots;
import org.asobiba.core.option.Level;
import org.asobiba.core.option.Option;
import org.asobiba.core.option.OptionSheet;
import org.asobiba.core.option.Options;
import org.asobiba.core.platform.Labels;
import org.asobiba.core.text.Text;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code asobiba options GAME}. */
@Command(name = "options")
final class OptionsCommand extends GameCommand implements Runnable {
    private static final String INDENT = "  ";

    @Parameters(paramLabel = "GAME", descriptionKey = "game")
    private String name = "";

    OptionsCommand(Product product) {
        super(product);
    }

    @Override
    public void run() {
        Game<?, ?, ?> game = product.game(name);
        Labels labels = ask(game, () -> product.failures().labels(game));
        Map<String, Text> levels = ask(game, () -> levels(game, labels));
        Map<String, Text> options = ask(game, () -> options(game, labels));
        String bots = ask(game, () -> String.join(", ", Bots.names(game)));
        out().println(MESSAGES.text("levels").get());
        printColumns(INDENT, levels);
        out().println();
        out().println(MESSAGES.text("options").get());
        printColumns(INDENT, options);
        out().println();
        out().println(MESSAGES.text("bots", bots).get());
    }

    private static Map<String, Text> levels(Game<?, ?, ?> game, Labels labels) {
        OptionSheet sheet = game.sheet();
        Options defaults = sheet.defaults();
        Map<String, Text> rows = new LinkedHashMap<>();
        for (Level level : sheet.levels()) {
            Options values = sheet.atLevel(defaults, level.key());
            String changes = sheet.options().stream()
                    .filter(option -> !values.text(option).equals(defaults.text(option)))
                    .map(option -> option.key() + "=" + values.text(option))
                    .collect(Collectors.joining(" "));
            Text label = labels.level(level.key());
            rows.put(
                    level.key(),
                    level.key().equals(sheet.defaultLevel())
                            ? MESSAGES.text("default-level", label)
                            : Text.join(": ", List.of(label, Text.of(changes))));
        }
        return rows;
    }

    private static Map<String, Text> options(Game<?, ?, ?> game, Labels labels) {
        Options defaults = game.sheet().defaults();
        Map<String, Text> rows = new LinkedHashMap<>();
        for (Option<?> option : game.sheet().options()) {
            String value = defaults.text(option);
            Text shown = value.isEmpty() ? MESSAGES.text("empty") : Text.of(value);
            rows.put(
                    option.key(),
                    MESSAGES.text(
                            "option-row", labels.option(option), option.kind().allowed(), shown));
        }
        return rows;
    }
}
