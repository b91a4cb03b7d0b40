package org.asobiba.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.asobiba.core.save.SaveFormat;
import org.asobiba.core.save.SavedGame;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BadFilesTest extends StoreFixture {
    @Test
    void aDamagedFileIsSetAsideAndToldOnceAndNoResultIsLost() throws IOException {
        for (int round = 1; round <= 2; round++) {
            finish(Darts.match(round, round, 10));
            store.flush().join();
            finish(Darts.match(-round, 1, 1));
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
        "people/00000001/settings.txt, asobiba-settings 2",
        "people/00000001/games/darts/statistics.txt, asobiba-statistics 3",
        "people/00000001/games/darts/current.asobiba, asobiba-save 2",
        "people/00000001/games/darts/finished.asobiba, asobiba-save 2"
    })
    void aNewerFileIsLeftAloneWhateverIsPlayed(String name, String text) throws IOException {
        Files.createDirectories(gameFile(""));
        Path file = Files.writeString(folder.resolve(name), text);
        restart();
        store.settings().set(Language.OPTION, Language.ENGLISH);
        store.sharedSettings().set(Darts.PAR, 5);
        saves.keep(Darts.match(1, 5).save());
        finish(Darts.match(2, 5, 6));
        store.flush().join();
        assertThat(file).hasContent(text);
        assertThat(notices).singleElement().asString().contains("left as it is", "newer version");
        assertThat(troubles).isEmpty();
    }

    @Test
    void aGameThatItsRulesRejectIsSetAside() {
        var match = Darts.match(1, 5);
        saves.keep(match.save());
        store.flush().join();
        saves.reject(match.save(), new BadInput(Text.of("Move 1 cannot be played.")))
                .join();
        store.flush().join();
        restart();
        assertThat(saves.inProgress("darts")).isEmpty();
        assertThat(SaveFormat.read(gameFile("current.asobiba.damaged-1"))).isEqualTo(match.save());
        assertThat(notices).singleElement().asString().endsWith("Move 1 cannot be played.");
    }

    @Test
    void whenAnAutosaveFailsToReplayItsBackupIsTriedAndThenNothing() throws IOException {
        openCopyOf(FIXTURES.resolve("illegal-move"));
        saves.load("reversi-classic").join();
        for (String lastMove : List.of("a3", "c3")) {
            SavedGame offered = saves.inProgress("reversi-classic").orElseThrow();
            assertThat(offered.moves().get(2).move()).isEqualTo(lastMove);
            saves.reject(offered, new BadInput(Text.of("Move 3 cannot be played.")))
                    .join();
        }
        assertThat(saves.inProgress("reversi-classic")).isEmpty();
        assertThat(gameFile("../reversi-classic").normalize().toFile().list())
                .containsOnly("current.asobiba.damaged-1", "current.asobiba.bak.damaged-1");
    }

    @Test
    void aSaveFromANewerPackIsUntouchedWhileOthersAutosaveAndComesBackWithItsPack() throws IOException {
        String text = SaveFormat.write(Darts.match(1, 5).save()).replace("deal", "# untouched\noption wind=3\ndeal");
        Files.createDirectories(gameFile(""));
        Files.writeString(gameFile("current.asobiba"), text);
        SavedGame newer = SaveFormat.read(text);
        BadInput cause = catchThrowableOfType(BadInput.class, () -> Darts.resume(newer));
        SavedGame meanwhile = Darts.match(2, 6).save();
        restart();
        saves.reject(newer, cause).join();
        assertThat(saves.inProgress("darts")).isEmpty();
        saves.keep(meanwhile);
        restart();
        saves.reject(saves.inProgress("darts").orElseThrow(), cause).join();
        assertThat(saves.inProgress("darts")).contains(meanwhile);
        assertThat(gameFile("current.asobiba")).hasContent(text);
        assertThat(notices).hasSize(2).allMatch(notice -> notice.contains("left as it is") && notice.contains("wind"));

        saves.retry("darts");
        assertThat(saves.inProgress("darts")).contains(newer);
        saves.keep(newer);
        restart();
        assertThat(saves.inProgress("darts")).contains(newer);
        assertThat(unfinished()).containsExactly(meanwhile);
    }

    @Test
    void gamesAutosaveBesideASaveInANewerFormat() throws IOException {
        Files.createDirectories(gameFile(""));
        Files.writeString(gameFile("current.asobiba"), "asobiba-save 2");
        restart();
        SavedGame game = Darts.match(1, 5).save();
        saves.keep(game);
        saves.retry("darts");
        restart();
        assertThat(saves.inProgress("darts")).contains(game);
    }

    @Test
    void oneBadLineOfResultsCostsThatLineAloneAndACopyIsKept() throws IOException {
        finish(Darts.match(1, 5, 6));
        finish(Darts.match(2, 5, 7));
        close();
        String text = Files.readString(gameFile("statistics.txt")).replace("won 11", "won l1");
        Files.writeString(gameFile("statistics.txt"), text);
        open();
        finish(Darts.match(3, 5, 8));
        restart();
        assertThat(countedScores()).containsExactly(12, 13);
        assertThat(notices).singleElement().asString().contains("statistics.txt", "Line 2");
        assertThat(gameFile("statistics.txt.damaged-1")).hasContent(text);
    }

    @Test
    void playGoesOnInAReadOnlyFolderAndIsSavedOnceItCanBe() {
        AtomicBoolean readOnly = new AtomicBoolean(true);
        close();
        open(new QuickFiles() {
            @Override
            public void writeDraft(Path draft, Content text) throws IOException {
                if (readOnly.get()) {
                    throw new AccessDeniedException(draft.toString());
                }
                super.writeDraft(draft, text);
            }
        });
        finish(Darts.match(1, 5, 6));
        finish(Darts.match(2, 5, 7));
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
