package org.asobiba.storage;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.asobiba.core.option.Options;
import org.asobiba.core.platform.Variant;
import org.asobiba.core.save.SavedGame;
import org.junit.jupiter.api.Test;

class StatisticsTest extends StoreFixture {
    private long seed;

    private String finishWith(Darts game, Options options, int score) {
        return finish(game.match(options, ++seed, 1, score - 1)).words().in(Locale.ENGLISH);
    }

    private String finishWith(int score) {
        return finishWith(Darts.GAME, Darts.EASY, score);
    }

    @Test
    void aTableCountsWinsStreaksAndBests() {
        IntStream.of(11, 14, 12, 10, 13, 5, 14, 11).forEach(this::finishWith);
        restart();
        StatisticsTable table = tables().get(0);
        assertThat(table.played()).isEqualTo(8);
        assertThat(Stream.of(Verdict.WON, Verdict.DRAWN, Verdict.LOST).map(table::count))
                .containsExactly(6, 1, 1);
        assertThat(table.streak()).isEqualTo(2);
        assertThat(table.longestStreak()).isEqualTo(3);
        assertThat(table.bests(3)).map(table.results()::indexOf).containsExactly(1, 6, 4);
    }

    @Test
    void eachResultIsComparedWithTheBestBeforeIt() {
        assertThat(IntStream.of(12, 9, 12, 15).mapToObj(this::finishWith))
                .containsExactly(
                        "Your first result at this level.",
                        "Your best is 12 points.",
                        "That equals your best.",
                        "A new best! It was 12 points.");
    }

    @Test
    void whereLowIsBestADefeatSetsNoRecord() {
        assertThat(IntStream.of(15, 3, 12).mapToObj(score -> finishWith(new Darts(true), Darts.EASY, score)))
                .containsExactly("Your first result at this level.", "", "A new best! It was 15 points.");
    }

    @Test
    void levelsCustomSettingsAndHelpHaveTablesApartButNamesDoNot() {
        finishWith(Darts.GAME, Darts.EASY.with(Darts.BOARD, "a b%20"), 12);
        finishWith(Darts.GAME, Darts.HARD, 12);
        finish(Darts.match(100, 0, 12));
        finishWith(12);
        finishWith(Darts.GAME, Darts.EASY.with(Darts.NAME, "Hana"), 12);
        restart();
        assertThat(tables())
                .map(table -> table.variant().level() + table.variant().changes() + table.category() + table.played())
                .containsExactly("easy{}REGULAR2", "easy{}ASSISTED1", "hard{}REGULAR1", "custom{board=a b%20}REGULAR1");
    }

    @Test
    void aDealThatWasFinishedOrAbandonedBeforeIsPractice() {
        finish(Darts.match(1, 5, 6));
        saves.keep(Darts.match(2, 5).save());
        saves.abandon("darts");
        restart();
        assertThat(finish(Darts.match(1, 9, 9)).words().in(Locale.ENGLISH)).endsWith("(practice)");
        finish(Darts.match(2, 9, 9));
        assertThat(tables())
                .map(table -> table.category() + " " + table.played())
                .containsExactly("REGULAR 1", "PRACTICE 2");
    }

    @Test
    void aGameThatIsBroughtBackIsNotPractice() {
        saves.keep(Darts.match(2, 5).save());
        saves.abandon("darts");
        finish(Darts.resume(unfinished().get(0), 6));
        assertThat(tables()).map(StatisticsTable::category).containsExactly(Category.REGULAR);
        assertThat(unfinished()).isEmpty();
    }

    @Test
    void aSaveFinishedAgainCountsOnceEvenAfterAReset() {
        SavedGame halfway = Darts.match(1, 5).save();
        finish(Darts.resume(halfway, 1));
        assertThat(finish(Darts.resume(halfway, 20))).isEqualTo(Comparison.COUNTED_BEFORE);
        assertThat(countedScores()).containsExactly(6);
        store.statistics().reset("darts");
        restart();
        finish(Darts.resume(halfway, 20));
        assertThat(tables()).isEmpty();
    }

    @Test
    void anUnnamedSecondPersonIsAGuestAndComputersAloneAreNotCounted() {
        finishWith(Darts.GAME, Darts.EASY.with(Darts.PEOPLE, 2), 4);
        finishWith(Darts.GAME, Darts.EASY.with(Darts.PEOPLE, 0), 30);
        assertThat(countedScores()).containsExactly(4);
        assertThat(tables().get(0).results().get(0).others())
                .containsExactly(new OtherSeat(PersonId.guest(1), Verdict.WON, 10));
        assertThat(saves.recent().join()).hasSize(2);
    }

    @Test
    void pastTheLimitTheOldestResultsGoButNotTheBest() {
        Variant easy = new Variant("easy", Map.of());
        List<Result> many = IntStream.concat(
                        IntStream.of(99, 1, 7, 8), IntStream.generate(() -> 5).limit(ResultLog.MAX_ENTRIES - 3))
                .mapToObj(score -> new Result(
                        "", "", Instant.EPOCH, Category.REGULAR, Verdict.WON, score, easy, Optional.empty(), List.of()))
                .toList();
        assertThat(new ResultLog(many, List.of()).results())
                .map(Result::score)
                .hasSize(ResultLog.MAX_ENTRIES)
                .startsWith(99, 1, 8, 5);
    }
}
