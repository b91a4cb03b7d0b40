package org.asobiba.concentration.view.editor;

import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.asobiba.concentration.model.deck.PairDeck;
import org.asobiba.concentration.pictures.DeckDraft;
import org.asobiba.concentration.pictures.DeckStore;
import org.asobiba.core.Background;
import org.asobiba.core.text.Text;

/** Stores each change in the editor as a draft. Changes that come during a write are stored together by the next. */
final class DraftKeeper {
    private final DeckStore store;
    private final String original;
    private final PairDeck saved;
    private final Background background;
    private final Consumer<Text> failed;
    private final AtomicReference<Optional<PairDeck>> waiting = new AtomicReference<>(Optional.empty());

    /**
     * @param original the stored deck's name, or empty for a new one
     * @param saved the deck as it is without any draft
     */
    DraftKeeper(DeckStore store, String original, PairDeck saved, Background background, Consumer<Text> failed) {
        this.store = store;
        this.original = original;
        this.saved = saved;
        this.background = background;
        this.failed = failed;
    }

    void changed(PairDeck deck) {
        if (waiting.getAndSet(Optional.of(deck)).isEmpty()) {
            background.start(task -> flush(), written -> {}, failed);
        }
    }

    /** Writes the latest change now, and tells whether there was one. It blocks. */
    synchronized boolean flush() {
        Optional<PairDeck> latest = waiting.getAndSet(Optional.empty());
        latest.ifPresent(deck -> {
            if (deck.equals(saved)) {
                store.discardDraft(original);
            } else {
                store.saveDraft(new DeckDraft(original, deck));
            }
        });
        return latest.isPresent();
    }

    /** Saves the deck, and only then forgets its draft. It blocks. */
    synchronized PairDeck save(PairDeck deck) {
        store.replace(original, deck);
        waiting.set(Optional.empty());
        store.discardDraft(original);
        return deck;
    }
}
