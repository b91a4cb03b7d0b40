package org.asobiba.session;

import static org.asobiba.session.Counting.GAME;
import static org.asobiba.session.Counting.GOAL;
import static org.asobiba.session.Counting.HEAD_STARTS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.Collection;
import java.util.Map;
import java.util.stream.IntStream;
import org.asobiba.core.option.Options;
import org.asobiba.core.save.SavedGame;
import org.asobiba.storage.PersonId;
import org.asobiba.storage.Result;
import org.asobiba.storage.Verdict;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** People in seats: the table to set, who starts, handicaps, and what each gets from a game. */
class SeatingTest extends HostFixture {

    private PersonId hana;
    private PersonId taro;

    @BeforeEach
    void addPeople() {
        hana = store.people().add("Hana").id();
        taro = store.people().add("Taro").id();
        restart(Counting.PARTY);
    }

    @Test
    void aGameForSeveralAsksForItsTableAndAGameForOneJustStarts() {
        assertThat(told).containsExactly("table");
        assertThat(host.session()).isEmpty();
        restart(GAME);
        assertThat(seated()).containsExactly(PersonId.FIRST);
    }

    @Test
    void theFirstFaceTakesTheGuestsSeatAndLaterOnesAFreeSeatOrTheLast() {
        TableSetup table = host.table();
        assertThat(table.people()).containsExactly(PersonId.FIRST, PersonId.guest(1));
        assertThat(table.maxSeats()).isEqualTo(3);
        assertThat(tap(table, hana).people()).containsExactly(PersonId.FIRST, hana);
        assertThat(tap(table, hana, taro).people()).containsExactly(PersonId.FIRST, hana, taro);
        assertThat(tap(table, hana, taro, PersonId.guest(1)).people())
                .containsExactly(PersonId.FIRST, hana, PersonId.guest(1));
        assertThat(tap(table, hana, taro, PersonId.FIRST).people()).containsExactly(hana, taro);
        assertThat(tap(table, hana).vacate(0)).as("a table too small to start").isEmpty();
    }

    @Test
    void aComputerTakesASeatThatTheGameAllowsIt() {
        Seat computer = host.table().candidates().get(4);
        assertThat(tap(host.table(), hana).tap(computer).orElseThrow().seats())
                .containsExactly(computer, new Seat.Human(hana));
    }

    @Test
    void inAGameForOneThePlayerKeepsTheirSeat() {
        restart(GAME);
        TableSetup table = tap(host.table(), hana, taro);
        assertThat(table.people()).containsExactly(PersonId.FIRST, hana, taro);
        assertThat(table.vacate(0)).isEmpty();
    }

    @Test
    void theTableIsRememberedAndWhoStartsRotatesAfterEachFinishedGame() {
        host.startAt(tap(host.table(), hana, taro));
        play(1);
        host.newGame();
        assertThat(seated()).containsExactly(PersonId.FIRST, hana, taro);
        play(2, 1, 1, 2, 1, 1, 2);
        settle();
        assertThat(phase()).isEqualTo(Phase.OVER);
        host.newGame();
        assertThat(seated()).containsExactly(hana, taro, PersonId.FIRST);
        play(2, 1, 1, 2, 1, 1, 2);
        restart(Counting.PARTY);
        assertThat(host.table().people()).containsExactly(taro, PersonId.FIRST, hana);
    }

    @Test
    void aHandicapFollowsItsPersonToAnySeatAndLevel() {
        store.settings(hana).setOptions(GAME, Options.NONE.with(HEAD_STARTS.get(0), 3));
        store.settings()
                .setOptions(GAME, Options.NONE.with(HEAD_STARTS.get(0), 1).with(HEAD_STARTS.get(1), 2));
        host.startAt(tap(host.table(), hana, PersonId.guest(1)));
        assertThat(state().scores()).containsExactly(1, 3, 2);
        host.startAt(host.table().rotated().orElseThrow().atStep("long").orElseThrow());
        assertThat(state().scores()).containsExactly(3, 2, 1);
    }

    @Test
    void whatACommandSetsForASeatStaysAtThatSeat() {
        start(Counting.COMPUTER_FIRST
                .with(Counting.SEATS, 3)
                .with(HEAD_STARTS.get(1), 1)
                .with(HEAD_STARTS.get(2), 2));
        assertThat(state().scores()).containsExactly(0, 1, 2);
        assertThat(seated()).containsExactly(PersonId.FIRST, PersonId.guest(2));
    }

    @Test
    void everySeatGetsItsResultAndStarsAndAGuestLeavesNone() {
        host.startAt(tap(host.table(), hana, PersonId.guest(1)));
        settle();
        play(1, 2, 1, 1, 2, 1, 1, 2);
        assertThat(endings.get(0).stars()).containsEntry(0, 1).containsEntry(1, 2);
        assertThat(endings.get(0).nextStep()).contains("long");
        assertThat(IntStream.range(0, 3).map(session()::place)).containsExactly(2, 1, 3);
        restart(Counting.PARTY);
        store.statistics(hana).load(ID).join();
        assertThat(store.statistics(hana).results(ID))
                .extracting(Result::verdict, Result::score)
                .containsExactly(tuple(Verdict.WON, 6));
        assertThat(store.statistics().results(ID))
                .extracting(Result::verdict, Result::score)
                .containsExactly(tuple(Verdict.LOST, 3));
        assertThat(store.statistics(PersonId.guest(1)).stars(Counting.PARTY)).containsEntry("short", 0);
    }

    @Test
    void aResumedGameKeepsItsPeopleAndSomebodyRemovedBecomesAGuest() {
        host.startAt(tap(host.table(), hana, taro, PersonId.FIRST).rotated().orElseThrow());
        play(1);
        store.people().remove(hana);
        restart(Counting.PARTY);
        assertThat(seated()).containsExactly(taro, PersonId.guest(1));
    }

    @Test
    void eachPersonHasTheirOwnGameInProgress() {
        restart(GAME);
        SavedGame first = play(2);
        store.people().choose(hana);
        restart(GAME);
        assertThat(play().moves()).isEmpty();
        store.people().choose(PersonId.FIRST);
        restart(GAME);
        assertThat(host.save()).contains(first);
    }

    @Test
    void onlyABetterResultAddsStarsAndNeitherCustomNorTheLastStepLeadsOn() {
        restart(GAME);
        start(Options.NONE, 2, 2, 2);
        start(Options.NONE, 2, 2, 1, 2);
        start(Options.NONE, 2, 2, 2);
        start(Options.NONE.with(GOAL, 1), 1);
        start(Options.NONE.with(GOAL, 50), IntStream.generate(() -> 2).limit(25).toArray());
        assertThat(endings)
                .extracting(
                        GameResult::stars,
                        GameResult::newStars,
                        result -> result.nextStep().orElse(""))
                .containsExactly(
                        tuple(Map.of(0, 2), 2, "long"),
                        tuple(Map.of(0, 3), 1, "long"),
                        tuple(Map.of(0, 2), 0, "long"),
                        tuple(Map.of(), 0, ""),
                        tuple(Map.of(0, 2), 2, ""));
    }

    private Collection<PersonId> seated() {
        return Seat.people(session().seats()).values();
    }

    private static TableSetup tap(TableSetup start, PersonId... people) {
        TableSetup table = start;
        for (PersonId person : people) {
            table = table.tap(new Seat.Human(person)).orElseThrow();
        }
        return table;
    }
}
