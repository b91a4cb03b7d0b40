package org.asobiba.storage;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import org.asobiba.core.text.Text;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A store in a folder of its own, and what it has told the player. */
abstract class StoreFixture implements StoreListener {
    /** Does not wait for the device, which no test here can tell. */
    static class QuickFiles extends AtomicFiles {
        @Override
        void writeDraft(Path draft, String text) throws IOException {
            Files.writeString(draft, text);
        }
    }

    final List<String> notices = new CopyOnWriteArrayList<>();
    final List<String> troubles = new CopyOnWriteArrayList<>();
    final List<String> changes = new CopyOnWriteArrayList<>();

    @TempDir
    Path folder;

    Store store;
    Saves saves;

    @BeforeEach
    void open() {
        open(new QuickFiles());
    }

    void open(AtomicFiles files) {
        store = Store.open(folder, files).join();
        store.addListener(this);
        saves = store.saves();
    }

    @AfterEach
    void close() {
        store.close();
    }

    void restart() {
        close();
        open();
    }

    Path gameFile(String name) {
        return folder.resolve("games/darts").resolve(name);
    }

    List<StatisticsTable> tables() {
        return store.statistics().tables(Darts.GAME);
    }

    List<Integer> countedScores() {
        return tables().stream()
                .flatMap(table -> table.results().stream())
                .map(Result::score)
                .toList();
    }

    @Override
    public void notice(Text notice) {
        assertThat(notice.in(Locale.JAPANESE)).isNotEqualTo(notice.in(Locale.ENGLISH));
        notices.add(notice.in(Locale.ENGLISH));
    }

    @Override
    public void trouble(Optional<Text> warning) {
        troubles.add(warning.map(text -> text.in(Locale.ENGLISH)).orElse("over"));
    }

    @Override
    public void gameChanged(String gameId) {
        changes.add(gameId);
    }
}
