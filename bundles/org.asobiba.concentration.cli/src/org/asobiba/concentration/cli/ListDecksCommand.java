package org.asobiba.concentration.cli;

import org.asobiba.concentration.pictures.DeckStore;
import picocli.CommandLine.Command;

/** {@code asobiba decks list}. */
@Command(name = "list")
final class ListDecksCommand extends DeckCommand {
    @Override
    void run(DeckStore store) {
        store.list().forEach(deck -> print(deck.name() + "\t" + deck.size()));
    }
}
