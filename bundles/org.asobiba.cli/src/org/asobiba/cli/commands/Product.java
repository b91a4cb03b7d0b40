package org.asobiba.cli.commands;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.asobiba.cli.Subcommand;
import org.asobiba.cli.launch.WindowRequest;
import org.asobiba.core.Game;
import org.asobiba.core.match.Replay;
import org.asobiba.core.platform.TextFiles;
import org.asobiba.core.save.SaveFormat;
import org.asobiba.core.save.SavedGame;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.storage.Store;

/** What commands need from the running product. Nothing is loaded before it is asked for. */
interface Product {
    Messages MESSAGES = Messages.beside(Product.class);

    /** The games that are switched on, in the order of Home. */
    List<Game<?, ?, ?>> games();

    /** The commands that plug-ins add, by name. */
    Map<String, Supplier<Optional<Subcommand>>> subcommands();

    Optional<Text> whyAbsent(String gameIdOrCommand);

    PluginFailures failures();

    /** The data folder as it is now. Of all changes to it, only those to its people are written. */
    Store store();

    String version();

    boolean hasDisplay();

    /** The exit code once the request has been dealt with, or nothing if an open window does not answer. */
    OptionalInt show(WindowRequest request);

    /** Passes a request to the window if one is open, and opens none. */
    void tellWindow(WindowRequest request);

    /** The game that a person named. */
    default Game<?, ?, ?> game(String name) {
        String id = name.strip().toLowerCase(Locale.ROOT);
        return find(id, () -> {
            String ids = games().stream().map(Game::id).collect(Collectors.joining(", "));
            return MESSAGES.text(ids.isEmpty() ? "no-games" : "no-such-game", BadInput.excerpt(name), ids);
        });
    }

    /** A save file, played through to prove it sound. */
    default Replay<?, ?, ?> replay(Path file) {
        String text = TextFiles.decode(TextFiles.bytes(file, SaveFormat.MAX_MEGABYTES));
        try {
            SavedGame saved = SaveFormat.read(text);
            Game<?, ?, ?> game = find(saved.gameId(), () -> MESSAGES.text("no-plug-in", saved.gameId()));
            return failures().require(game, () -> Replay.finished(game, saved));
        } catch (BadInput e) {
            throw new BadInput(Text.join(": ", List.of(Text.of(file), e.reason())));
        }
    }

    private Game<?, ?, ?> find(String id, Supplier<Text> unknown) {
        return games().stream()
                .filter(game -> game.id().equals(id))
                .findFirst()
                .orElseThrow(() -> new BadInput(whyAbsent(id).orElseGet(unknown)));
    }
}
