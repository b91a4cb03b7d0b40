package org.asobiba.concentration.view.editor;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.asobiba.concentration.model.deck.PairDeck;
import org.asobiba.concentration.pictures.DeckDraft;
import org.asobiba.concentration.pictures.DeckStore;
import org.asobiba.concentration.pictures.StoredDeck;
import org.asobiba.core.Background;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DraftKeeperTest {
    private final PairDeck saved = DeckEditsTest.edits("a b").deck();
    private final List<Runnable> jobs = new ArrayList<>();

    @Test
    void theLastChangeIsTheDraftUntilItIsUndone(@TempDir Path folder) {
        DeckStore store = new DeckStore(folder);
        DraftKeeper drafts = keeper(store);
        drafts.changed(saved.withName("T"));
        drafts.changed(saved.withName("Te"));
        assertEquals(1, jobs.size());
        jobs.get(0).run();
        assertEquals(List.of(new DeckDraft("Test", saved.withName("Te"))), store.drafts());
        drafts.changed(saved);
        jobs.get(1).run();
        assertEquals(List.of(), store.drafts());
    }

    @Test
    void aWriteThatComesAfterSavingBringsNoDraftBack(@TempDir Path folder) {
        DeckStore store = new DeckStore(folder);
        DraftKeeper drafts = keeper(store);
        drafts.changed(saved.withName("New"));
        drafts.save(saved.withName("New"));
        jobs.forEach(Runnable::run);
        assertEquals(List.of(new StoredDeck("New", 2)), store.list());
        assertEquals(List.of(), store.drafts());
    }

    @Test
    void aRefusedSaveKeepsTheDraftAndTheListShowsIt(@TempDir Path folder) {
        DeckStore store = new DeckStore(folder);
        DraftKeeper drafts = keeper(store);
        drafts.changed(saved.withName(""));
        assertThrows(BadInput.class, () -> drafts.save(saved.withName("")));
        jobs.forEach(Runnable::run);
        DeckEntry first =
                DeckEntry.all(store.list(), store.drafts(), Optional.empty()).get(0);
        assertEquals("Test (unsaved)", first.label().in(Locale.ENGLISH));
    }

    private DraftKeeper keeper(DeckStore store) {
        store.save(saved);
        Background later = new Background() {
            @Override
            public <T> Task start(Function<Task, T> work, Consumer<T> done, Consumer<Text> refused) {
                Task task = new NeverCancelled();
                jobs.add(() -> done.accept(work.apply(task)));
                return task;
            }
        };
        return new DraftKeeper(store, "Test", saved, later, reason -> {});
    }

    private static final class NeverCancelled implements Background.Task {
        @Override
        public void cancel() {
            throw new AssertionError("A draft must be written");
        }

        @Override
        public boolean isCancelled() {
            return false;
        }

        @Override
        public void report(Runnable news) {
            news.run();
        }
    }
}
