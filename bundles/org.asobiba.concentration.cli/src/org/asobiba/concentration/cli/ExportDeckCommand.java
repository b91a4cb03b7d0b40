package org.asobiba.concentration.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import org.asobiba.concentration.model.deck.PairDeck;
import org.asobiba.concentration.pictures.DeckFiles;
import org.asobiba.concentration.pictures.DeckStore;
import org.asobiba.core.text.BadInput;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code asobiba decks export NAME FILE}. */
@Command(name = "export")
final class ExportDeckCommand extends DeckCommand {
    @Parameters(index = "0", paramLabel = "NAME")
    private String name = "";

    @Parameters(index = "1", paramLabel = "FILE")
    private Path file = Path.of("");

    @Override
    void run(DeckStore store) {
        PairDeck deck = deck(store, name);
        Path target = Files.isDirectory(file) ? file.resolve(DeckFiles.fileName(deck.name())) : file;
        // A slip such as the name of the list that was imported must not cost that list.
        if (Files.exists(target) && !DeckFiles.isExport(target)) {
            throw new BadInput(words("not-a-deck", target));
        }
        DeckFiles.export(deck, store, target);
        print(words("exported", deck.name(), target).get());
    }
}
