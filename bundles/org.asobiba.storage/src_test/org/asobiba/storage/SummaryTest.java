package org.asobiba.storage;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.asobiba.core.platform.Variant;
import org.asobiba.core.save.DealCode;
import org.asobiba.core.save.SavedGame;
import org.junit.jupiter.api.Test;

/** What Home shows without loading any result. */
class SummaryTest extends StoreFixture {
    private TableSummary easy(Darts game) {
        return store.statistics().summary(game, Darts.EASY).orElseThrow();
    }

    @Test
    void aStartReadsTheSummaryAndNeitherResultsNorSaves() throws IOException {
        IntStream.of(12, 3, 15, 10).forEach(score -> finish(Darts.match(score, 1, score - 1)));
        saves.keep(Darts.match(1, 5).save());
        close();
        Files.writeString(gameFile("statistics.txt"), "x".repeat((int) Files.size(gameFile("statistics.txt"))));
        Files.writeString(gameFile("current.asobiba"), "x");
        openWithoutLoading(new QuickFiles());
        Variant variant = new Variant("easy", Map.of());
        assertThat(easy(Darts.GAME))
                .isEqualTo(
                        new TableSummary(variant, Category.REGULAR, 4, 4, 2, OptionalInt.of(15), OptionalInt.of(15)));
        assertThat(easy(new Darts(true)))
                .isEqualTo(
                        new TableSummary(variant, Category.REGULAR, 4, 4, 2, OptionalInt.of(10), OptionalInt.of(12)));
        assertThat(saves.hasGameInProgress("darts")).isTrue();
        store.flush().join();
        assertThat(notices).as("reading either would have found it damaged").isEmpty();
    }

    @Test
    void aSummaryThatIsDamagedOrOutOfDateIsMadeAgain() throws IOException {
        finish(Darts.match(1, 5, 6));
        store.flush().join();
        String earlier = Files.readString(gameFile("summary.txt"));
        finish(Darts.match(2, 5, 7));
        for (String text : List.of(earlier, "rubbish")) {
            close();
            Files.writeString(gameFile("summary.txt"), text);
            openWithoutLoading(new QuickFiles());
            store.flush().join();
            assertThat(easy(Darts.GAME).played()).isEqualTo(2);
            assertThat(gameFile("summary.txt")).content().contains("won 2 11 12");
        }
        assertThat(notices).isEmpty();
    }

    @Test
    void starsComeFromRegularAndAssistedGamesWhateverTheHandicap() {
        assertThat(store.statistics().stars(Darts.GAME)).containsExactly(Map.entry("easy", 0), Map.entry("hard", 0));
        finish(Darts.match(1, 1, 2));
        finish(Darts.match(1, 9, 9));
        assertThat(store.statistics().stars(Darts.GAME))
                .as("the win was practice")
                .containsEntry("easy", 1);
        finish(Darts.GAME.match(Darts.HARD.with(Darts.TOP, 60), 2, 0, 30));
        restart();
        assertThat(store.statistics().stars(Darts.GAME)).containsExactly(Map.entry("easy", 1), Map.entry("hard", 3));
        store.statistics().reset("darts");
        assertThat(store.statistics().stars(Darts.GAME).values()).containsOnly(0);
    }

    @Test
    void theDealOfTheDayKeepsItsFirstResultAndMayEndAfterMidnight() {
        LocalDate today = LocalDate.now(clock);
        finish(Darts.match(DealCode.seedOf(today.minusDays(1)), 1, 2));
        assertThat(store.statistics().dealOfTheDay("darts", today.minusDays(1)))
                .map(Result::score)
                .contains(3);
        assertThat(store.statistics().dealOfTheDay("darts", today)).isEmpty();
        finish(Darts.match(DealCode.seedOf(today), 5, 6));
        finish(Darts.match(DealCode.seedOf(today), 9, 9));
        finish(Darts.match(1, 9, 9));
        close();
        openWithoutLoading(new QuickFiles());
        assertThat(store.statistics().dealOfTheDay("darts", today))
                .map(Result::score)
                .contains(11);
    }

    @Test
    void changesMadeBeforeLoadingAreAddedToWhatIsStored() {
        finish(Darts.match(1, 5, 6));
        SavedGame first = Darts.match(2, 5).save();
        saves.keep(first);
        close();
        openWithoutLoading(new QuickFiles());
        finish(Darts.match(1, 5, 7));
        saves.keep(Darts.match(3, 5).save());
        store.flush().join();
        restart();
        assertThat(unfinished()).containsExactly(first);
        assertThat(tables()).map(StatisticsTable::category).containsExactly(Category.REGULAR, Category.PRACTICE);
    }
}
