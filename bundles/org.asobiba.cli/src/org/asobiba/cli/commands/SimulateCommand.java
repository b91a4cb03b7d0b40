package org.asobiba.cli.commands;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.asobiba.cli.launch.WindowRequest;
import org.asobiba.core.Game;
import org.asobiba.core.match.Match;
import org.asobiba.core.match.Simulation;
import org.asobiba.core.match.Summary;
import org.asobiba.core.option.Kind;
import org.asobiba.core.option.Options;
import org.asobiba.core.save.SaveFormat;
import org.asobiba.core.save.SavedGame;
import org.asobiba.core.text.BadInput;
import org.asobiba.storage.Saves;
import org.eclipse.jdt.annotation.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code asobiba simulate GAME}. It never reads preferences, so the same arguments give the same figures anywhere. */
@Command(name = "simulate")
final class SimulateCommand extends GameCommand implements Runnable {
    private static final int MAX_GAMES = 10_000_000;
    private static final int MAX_SAVED_GAMES = 100_000;
    private static final int MAX_PLAYERS = 99;
    private static final long DEFAULT_SEED = 1;

    @CommandLine.Option(names = "--players", paramLabel = "A[,B...]", required = true)
    private String players = "";

    @CommandLine.Option(names = "--games", paramLabel = "N")
    private String games = "1000";

    @Mixin
    private GameChoice choice = new GameChoice();

    @CommandLine.Option(names = "--save", paramLabel = "DIR")
    private @Nullable Path saveFolder;

    private int lastFileNumber;

    SimulateCommand(Product product) {
        super(product);
    }

    @Override
    public void run() {
        Game<?, ?, ?> game = choice.game(product);
        out().println(json(ask(game, () -> simulate(game))));
    }

    private <M, V, E> Summary simulate(Game<M, V, E> game) {
        WindowRequest.Play request = choice.request(game);
        List<String> names = List.of(players.split(",", MAX_PLAYERS));
        Options defaults = game.sheet().defaults();
        // Whether the options go together is for the simulation to say, once it has seated the players.
        Simulation<M, V, E> simulation = new Simulation<>(
                game,
                request.withSets(
                        game.sheet(),
                        request.level()
                                .map(key -> game.sheet().atLevel(defaults, key))
                                .orElse(defaults)),
                names);
        return simulation.run(count(), request.seed().orElse(DEFAULT_SEED), this::save);
    }

    private int count() {
        Kind.Whole range = new Kind.Whole(1, saveFolder == null ? MAX_GAMES : MAX_SAVED_GAMES, false);
        return range.read(games)
                .orElseThrow(() -> new BadInput(MESSAGES.text("bad-count", BadInput.excerpt(games), range.allowed())));
    }

    /** Numbers go on past the files that are there, so none is overwritten. */
    private void save(Match<?, ?, ?> match) {
        Path folder = saveFolder;
        if (folder == null) {
            return;
        }
        if (!folder.toFile().mkdirs() && !Files.isDirectory(folder)) {
            throw new BadInput(MESSAGES.text("bad-folder", folder));
        }
        SavedGame saved = match.save();
        Path file;
        do {
            lastFileNumber++;
            file = folder.resolve(
                    String.format(Locale.ROOT, "%s-%04d%s", saved.gameId(), lastFileNumber, SaveFormat.EXTENSION));
        } while (Files.exists(file));
        Saves.write(saved, file);
    }

    private static JsonObject json(Summary summary) {
        JsonObject json = new JsonObject();
        json.addProperty("games", summary.games());
        json.addProperty("stopped", summary.stopped());
        json.addProperty("draws", summary.draws());
        json.addProperty("meanTicks", summary.meanTicks());
        summary.meanTurns().ifPresent(turns -> json.addProperty("meanTurns", turns));
        json.add("wins", array(summary.wins()));
        json.add("meanScore", array(summary.meanScore()));
        return json;
    }

    static JsonArray array(List<? extends Number> numbers) {
        JsonArray array = new JsonArray();
        numbers.forEach(array::add);
        return array;
    }
}
