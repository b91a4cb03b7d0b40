package org.asobiba.storage;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.asobiba.core.option.Options;
import org.asobiba.core.platform.Variant;
import org.asobiba.core.save.SaveFormat;
import org.asobiba.core.save.SavedGame;
import org.junit.jupiter.api.Test;

/** Games with several people at the table. */
class SeatsTest extends StoreFixture {
    private static final Options FOR_TWO = Darts.EASY.with(Darts.PEOPLE, 2);

    private Map<Integer, Comparison> play(long seed, int score, Map<Integer, PersonId> seats) {
        var match = Darts.GAME.match(FOR_TWO, seed, 1, score - 1);
        return saves.finish(match, match.save(), seats);
    }

    private List<Result> resultsOf(PersonId person) {
        store.statistics(person).load("darts").join();
        return store.statistics(person).results("darts");
    }

    @Test
    void aStoredGameRemembersWhoSatWhere() {
        Map<Integer, PersonId> seats = Map.of(0, store.people().add("Hana").id(), 1, PersonId.FIRST);
        SavedGame game = Darts.GAME.match(FOR_TWO, 1, 5).save();
        saves.keep(game, seats);
        restart();
        assertThat(saves.seats(game)).isEqualTo(seats);
        assertThat(SaveFormat.read(gameFile("current.asobiba"))).isEqualTo(game);
        saves.abandon("darts");
        restart();
        assertThat(saves.unfinished("darts")).map(UnfinishedGame::seats).containsExactly(seats);
        saves.keep(game);
        assertThat(saves.seats(game)).isEqualTo(seats);
    }

    @Test
    void everySeatGetsItsOwnResultAndComparison() {
        PersonId hana = store.people().add("Hana").id();
        Map<Integer, PersonId> seats = Map.of(0, hana, 1, PersonId.FIRST);
        play(1, 12, seats);
        assertThat(play(2, 15, seats).values())
                .map(Comparison::rank)
                .containsExactly(Comparison.Rank.NEW_BEST, Comparison.Rank.EQUALS_BEST);
        play(3, 10, seats);
        play(4, 2, seats);
        restart();
        assertThat(resultsOf(hana))
                .map(result -> result.verdict() + " " + result.score())
                .containsExactly("WON 12", "WON 15", "DRAWN 10", "LOST 2");
        assertThat(resultsOf(PersonId.FIRST).get(0).others()).containsExactly(new OtherSeat(hana, Verdict.WON, 12));
        assertThat(HeadToHead.of(resultsOf(PersonId.FIRST))).containsExactly(new HeadToHead(hana, 4, 1, 2, 1));
        assertThat(store.saves(hana).recent().join())
                .map(FinishedGame::seats)
                .hasSize(4)
                .containsOnly(seats);
    }

    @Test
    void theDealIsPracticeOnlyForWhoeverHasSeenIt() {
        PersonId hana = store.people().add("Hana").id();
        finish(Darts.match(1, 5, 6));
        play(1, 12, Map.of(0, hana, 1, PersonId.FIRST));
        assertThat(resultsOf(hana)).map(Result::category).containsExactly(Category.REGULAR);
        assertThat(resultsOf(PersonId.FIRST))
                .map(Result::category)
                .containsExactly(Category.REGULAR, Category.PRACTICE);
    }

    @Test
    void somebodyWhoOnlyStartedTheGameHasNoResultAndAGuestHasNoFolder() {
        PersonId hana = store.people().add("Hana").id();
        play(1, 12, Map.of(0, hana, 1, PersonId.guest(1)));
        restart();
        assertThat(resultsOf(PersonId.FIRST)).isEmpty();
        assertThat(resultsOf(hana)).hasSize(1);
        assertThat(folder.resolve("people").toFile().list()).containsOnly("00000001", hana.text());
    }

    @Test
    void inAGameThatAThirdPlayerWonNeitherLoserBeatTheOther() {
        SeatHolder ken = new PersonId("0000000b");
        SeatHolder computer = new SeatHolder.Computer("idle");
        Result result = new Result(
                "",
                "",
                Instant.EPOCH,
                Category.REGULAR,
                Verdict.LOST,
                3,
                new Variant("easy", Map.of()),
                Optional.empty(),
                List.of(new OtherSeat(ken, Verdict.LOST, 1), new OtherSeat(computer, Verdict.WON, 9)));
        assertThat(HeadToHead.of(List.of(result)))
                .containsExactly(new HeadToHead(ken, 1, 0, 0, 0), new HeadToHead(HeadToHead.ANY_COMPUTER, 1, 0, 1, 0));
    }

    @Test
    void whereverAKillComesBothResultsCountOnceOrTheGameIsStillToFinish() {
        Path root = folder;
        boolean killed = true;
        int steps = 0;
        for (; killed; steps++) {
            folder = root.resolve("after-" + steps);
            restart();
            PersonId hana = store.people().add("Hana").id();
            Map<Integer, PersonId> seats = Map.of(0, PersonId.FIRST, 1, hana);
            SavedGame halfway = Darts.GAME.match(FOR_TWO, 1, 5).save();
            saves.keep(halfway, seats);
            close();
            DyingFiles files = new DyingFiles(steps);
            open(files);
            var ended = Darts.resume(halfway, 7);
            saves.finish(ended, ended.save(), seats);
            restart();
            killed = files.isDead();
            int counted = saves.inProgress("darts").isPresent() ? 0 : 1;
            for (PersonId person : seats.values()) {
                store.flush().join();
                assertThat(store.statistics(person).summary(Darts.GAME, FOR_TWO).stream())
                        .as(folder.toString())
                        .hasSize(counted);
                assertThat(resultsOf(person)).hasSize(counted);
            }
            saves.finish(ended, ended.save(), seats);
            seats.values().forEach(person -> assertThat(resultsOf(person)).hasSize(1));
        }
        assertThat(steps).isGreaterThan(12);
        assertThat(notices).isEmpty();
    }

    @Test
    void anExportHasARowForEachSeatAndNamesStayText() {
        PersonId formula = store.people().add("=1+1, \"はな\"").id();
        play(1, 12, Map.of(0, formula, 1, store.people().add("1-2").id()));
        restart();
        assertThat(ResultExport.of(store, store.people().list(), Optional.empty(), (game, variant) -> true)
                        .csv(ZoneOffset.ofHours(9)))
                .isEqualTo("\uFEFFperson,game,level,score,verdict,time\r\n"
                        + "\"'=1+1, \"\"はな\"\"\",darts,easy,12,won,2027-01-10 18:00:00\r\n"
                        + "'1-2,darts,easy,10,lost,2027-01-10 18:00:00\r\n");
    }
}
