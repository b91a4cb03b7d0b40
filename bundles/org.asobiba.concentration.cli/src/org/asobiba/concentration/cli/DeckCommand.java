package org.asobiba.concentration.cli;

import org.asobiba.concentration.model.deck.BuiltInDeck;
import org.asobiba.concentration.model.deck.BuiltInDecks;
import org.asobiba.concentration.model.deck.PairDeck;
import org.asobiba.concentration.pictures.DeckStore;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** What the commands share: the store, their words, and how a name finds a deck. */
abstract class DeckCommand implements Runnable {
    private static final Messages MESSAGES = Messages.beside(DeckCommand.class);

    @Spec
    private CommandSpec spec = CommandSpec.create();

    @Override
    public final void run() {
        try {
            run(DeckStore.shared());
        } finally {
            spec.commandLine().getOut().flush();
        }
    }

    abstract void run(DeckStore store);

    final void print(String line) {
        spec.commandLine().getOut().println(line);
    }

    final void warn(Text warning) {
        spec.commandLine().getErr().println(warning.get());
        spec.commandLine().getErr().flush();
    }

    /** A player's deck of this name, or else the built-in deck with this key. */
    final PairDeck deck(DeckStore store, String name) {
        return BuiltInDecks.find(name)
                .filter(builtIn -> !store.contains(name))
                .map(BuiltInDeck::deck)
                .orElseGet(() -> {
                    requireStored(store, name);
                    return store.load(name, this::warn);
                });
    }

    static void requireStored(DeckStore store, String name) {
        if (!store.contains(name)) {
            throw new BadInput(
                    words(BuiltInDecks.find(name).isPresent() ? "built-in" : "unknown", BadInput.excerpt(name)));
        }
    }

    static Text words(String key, Object... arguments) {
        return MESSAGES.text(key, arguments);
    }
}
