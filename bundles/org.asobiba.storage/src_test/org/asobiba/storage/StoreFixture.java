package org.asobiba.storage;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.asobiba.core.match.Match;
import org.asobiba.core.platform.AtomicFiles;
import org.asobiba.core.save.SavedGame;
import org.asobiba.core.text.Text;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A store in a folder of its own, and what it has told the player. */
abstract class StoreFixture implements StoreListener {
    /** Does not wait for the device, which no test here can tell. */
    static class QuickFiles extends AtomicFiles {
        @Override
        public void writeDraft(Path draft, Content content) throws IOException {
            try (OutputStream out = Files.newOutputStream(draft)) {
                content.writeTo(out);
            }
        }
    }

    static final Path FIXTURES = Path.of("src_test/org/asobiba/storage");

    final List<String> notices = new CopyOnWriteArrayList<>();
    final List<String> troubles = new CopyOnWriteArrayList<>();
    final List<String> changes = new CopyOnWriteArrayList<>();

    @TempDir
    Path folder;

    Clock clock = Clock.fixed(Instant.parse("2027-01-10T09:00:00Z"), ZoneOffset.UTC);
    Store store;
    Saves saves;

    @BeforeEach
    void open() {
        open(new QuickFiles());
    }

    void open(AtomicFiles files) {
        openWithoutLoading(files);
        saves.load("darts").join();
        changes.clear();
    }

    void openWithoutLoading(AtomicFiles files) {
        store = Store.open(folder, files, clock).join();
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
        return folder.resolve("people/00000001/games/darts").resolve(name);
    }

    void openCopyOf(Path fixture) throws IOException {
        close();
        copy(fixture);
        open();
    }

    void copy(Path fixture) throws IOException {
        try (Stream<Path> files = Files.walk(fixture)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Path copy = folder.resolve(fixture.relativize(file));
                Files.createDirectories(copy.getParent());
                Files.copy(file, copy, StandardCopyOption.REPLACE_EXISTING);
            }
        }
    }

    Comparison finish(Match<?, ?, ?> match) {
        return saves.finish(match, match.save());
    }

    List<SavedGame> unfinished() {
        return saves.unfinished("darts").stream().map(UnfinishedGame::saved).toList();
    }

    List<StatisticsTable> tables() {
        store.statistics().load("darts").join();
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
