package org.asobiba.concentration.cli;

import org.asobiba.concentration.pictures.DeckName;
import org.asobiba.concentration.pictures.DeckStore;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code asobiba decks remove NAME}. */
@Command(name = "remove")
final class RemoveDeckCommand extends DeckCommand {
    @Parameters(paramLabel = "NAME")
    private String name = "";

    @Override
    void run(DeckStore store) {
        requireStored(store, name);
        store.remove(name);
        print(words("removed", DeckName.tidy(name)).get());
    }
}
