package org.asobiba.concentration.view.editor;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.asobiba.concentration.model.deck.PairDeck;
import org.asobiba.concentration.pictures.DeckDraft;
import org.asobiba.concentration.pictures.DeckFiles;
import org.asobiba.concentration.pictures.DeckStore;
import org.asobiba.concentration.preferences.Characters;
import org.asobiba.concentration.preferences.Deck;
import org.asobiba.concentration.preferences.DeckChoice;
import org.asobiba.concentration.view.deck.Decks;
import org.asobiba.concentration.view.deck.Face;
import org.asobiba.core.text.Text;

/** Reads, copies and exports any deck of the list, built in or stored. All but {@link #classicFaces} block. */
record DeckLibrary(DeckStore store) {
    static final PairDeck NEW_DECK = new PairDeck("", List.of(), true);

    /** The faces of a deck that is no list of pairs, and none for any other. */
    static List<Face> classicFaces(DeckChoice choice) {
        if (choice instanceof DeckChoice.OwnCharacters own) {
            return Decks.facesOf(Deck.COLOURS, Characters.split(own.typed()), 0);
        }
        return choice instanceof DeckChoice.Classic classic ? Decks.facesOf(classic.deck()) : List.of();
    }

    /** The pairs of a deck or, without one, of a draft. */
    Loaded read(Optional<DeckChoice> chosen, Optional<DeckDraft> draft) {
        List<Text> damage = new ArrayList<>();
        if (chosen.isEmpty()) {
            return new Loaded(draft.map(DeckDraft::deck).orElse(NEW_DECK), damage);
        }
        return new Loaded(
                chosen.get() instanceof DeckChoice.BuiltIn builtIn
                        ? PairDeck.of(builtIn.name().get(), builtIn.pairs())
                        : store.load(chosen.get().name().get(), damage::add),
                damage);
    }

    DeckChoice copy(PairDeck deck) {
        PairDeck copy = deck.withName(
                store.freeName(EditorMessages.say("decks.copy", deck.name()).get()));
        store.save(copy);
        return new DeckChoice.Own(copy.name());
    }

    /**
     * Gives the file that was written. A missing extension is added, for a double click to open it, unless that would
     * overwrite a file about which the system's chooser never asked.
     */
    Path export(PairDeck deck, Path chosen) {
        Path longer = Path.of(chosen + DeckFiles.EXTENSION);
        Path file = chosen.toString().endsWith(DeckFiles.EXTENSION) || Files.exists(longer) ? chosen : longer;
        DeckFiles.export(deck, store, file);
        return file;
    }

    /** @param damage a sentence for each line of the deck's file that could not be read */
    record Loaded(PairDeck deck, List<Text> damage) {}
}
