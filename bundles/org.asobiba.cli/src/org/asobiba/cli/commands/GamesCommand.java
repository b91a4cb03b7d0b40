package org.asobiba.cli.commands;

import java.util.LinkedHashMap;
import java.util.Map;
import org.asobiba.core.Game;
import org.asobiba.core.platform.Labels;
import org.asobiba.core.text.Text;
import picocli.CommandLine.Command;

/** {@code asobiba games}. */
@Command(name = "games")
final class GamesCommand extends GameCommand implements Runnable {
    GamesCommand(Product product) {
        super(product);
    }

    @Override
    public void run() {
        Map<String, Text> rows = new LinkedHashMap<>();
        for (Game<?, ?, ?> game : product.games()) {
            product.failures().guard(game).run(() -> {
                Labels labels = product.failures().labels(game);
                rows.put(game.id(), MESSAGES.text("game-row", labels.name(), labels.summary()));
            });
        }
        printColumns("", rows);
    }
}
