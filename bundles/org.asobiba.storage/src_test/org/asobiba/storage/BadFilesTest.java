package org.asobiba.storage;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicBoolean;
import org.asobiba.core.save.SaveFormat;
import org.asobiba.core.text.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BadFilesTest extends StoreFixture {
    @Test
    void aDamagedFileIsSetAsideAndToldOnceAndNoResultIsLost() throws IOException {
        for (int round = 1; round <= 2; round++) {
            saves.finish(Darts.match(round, round, 10));
            store.flush().join();
            saves.finish(Darts.match(-round, 1, 1));
            close();
            Files.writeString(gameFile("statistics.txt"), "rubbish " + round);
            open();
            restart();
        }
        assertThat(countedScores()).containsExactly(11, 2, 12, 2);
        assertThat(notices).hasSize(2).last().asString().contains("set aside as statistics.txt.damaged-2");
        assertThat(gameFile("statistics.txt.damaged-1")).hasContent("rubbish 1");
        assertThat(gameFile("statistics.txt.damaged-2")).hasContent("rubbish 2");
    }

    @ParameterizedTest
    @CsvSource({
        "settings.txt, asobiba-settings 2",
        "games/darts/statistics.txt, asobiba-statistics 2",
        "games/darts/current.asobiba, asobiba-save 2",
        "games/darts/finished.asobiba, asobiba-save 2"
    })
    void aNewerFileIsLeftAloneWhateverIsPlayed(String name, String text) throws IOException {
        Files.createDirectories(gameFile(""));
        Path file = Files.writeString(folder.resolve(name), text);
        restart();
        store.settings().set(Language.OPTION, Language.ENGLISH);
        saves.keep(Darts.match(1, 5));
        saves.finish(Darts.match(2, 5, 6));
        store.flush().join();
        assertThat(file).hasContent(text);
        assertThat(notices).singleElement().asString().contains("left as it is", "newer version");
        assertThat(troubles).isEmpty();
    }

    @Test
    void aGameThatItsRulesRejectIsSetAside() {
        var match = Darts.match(1, 5);
        saves.keep(match);
        store.flush().join();
        saves.reject(match.save(), Text.of("Move 1 cannot be played."));
        store.flush().join();
        restart();
        assertThat(saves.inProgress("darts")).isEmpty();
        assertThat(SaveFormat.read(gameFile("current.asobiba.damaged-1"))).isEqualTo(match.save());
        assertThat(notices).singleElement().asString().endsWith("Move 1 cannot be played.");
    }

    @Test
    void playGoesOnInAReadOnlyFolderAndIsSavedOnceItCanBe() {
        AtomicBoolean readOnly = new AtomicBoolean(true);
        close();
        open(new QuickFiles() {
            @Override
            void writeDraft(Path draft, String text) throws IOException {
                if (readOnly.get()) {
                    throw new AccessDeniedException(draft.toString());
                }
                super.writeDraft(draft, text);
            }
        });
        saves.finish(Darts.match(1, 5, 6));
        saves.finish(Darts.match(2, 5, 7));
        assertThat(saves.recent().join()).hasSize(2);
        assertThat(troubles).singleElement().asString().contains(folder.toString(), "read-only", "You can play on");

        readOnly.set(false);
        store.settings().set(Language.OPTION, Language.ENGLISH);
        store.flush().join();
        assertThat(troubles).hasSize(2).endsWith("over");
        restart();
        assertThat(countedScores()).containsExactly(11, 12);
        assertThat(saves.recent().join()).hasSize(2);
    }
}
