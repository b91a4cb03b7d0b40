package org.asobiba.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.OptionalLong;
import org.asobiba.core.option.Options;
import org.asobiba.core.save.SavedGame;
import org.asobiba.storage.PersonId;
import org.junit.jupiter.api.Test;

class DealerAndTrackerTest extends HostFixture {
    private static final Options SUMS = Options.NONE.with(Counting.TOPIC, "sums");

    private String seen(PersonId person) {
        return store.record(person, "seen").entries().getOrDefault("seen", "");
    }

    private String question() {
        settle();
        return session().options().get(Counting.QUESTION);
    }

    @Test
    void aSlowDealerRunsInTheBackgroundAndItsWorkIsSaved() {
        host.playWith(SUMS, OptionalLong.empty());
        assertThat(host.session()).isEmpty();
        assertThat(question()).isEqualTo("sums[{}]");
        play(1);
        restart(Counting.GAME);
        assertThat(question()).isEqualTo("sums[{}]");
    }

    @Test
    void aLaterGameOvertakesOneThatIsStillBeingDealt() {
        host.playWith(SUMS, OptionalLong.empty());
        host.playWith(Options.NONE, OptionalLong.empty());
        assertThat(question()).isEmpty();
    }

    @Test
    void onlyADealThatNobodySharesSeesTheRecords() {
        start(SUMS, 1);
        host.newGame();
        assertThat(question()).isEqualTo("sums[{seen=+1}]");
        host.dealOfTheDay(LocalDate.EPOCH);
        assertThat(question()).isEqualTo("sums[]");
        host.deal(SUMS, 5);
        assertThat(question()).isEqualTo("sums[]");
    }

    @Test
    void anotherDealerDealsAnUntouchedGameAgainAndOtherwiseWaits() {
        start(Options.NONE);
        store.settings().setOptions(Counting.GAME, SUMS);
        assertThat(question()).isEqualTo("sums[]");
        play(1);
        store.settings().setOptions(Counting.GAME, SUMS.with(Counting.TOPIC, "kana"));
        settle();
        assertThat(session().options().get(Counting.TOPIC)).isEqualTo("sums");
    }

    @Test
    void noEventCountsTwiceThroughResumingReplayingOrGoingBack() {
        SavedGame early = start(Options.NONE, 1);
        play(2);
        restart(Counting.GAME);
        session().resume();
        play(1, 2);
        host.watch();
        settle();
        host.dealAgain();
        play(2);
        host.open(early);
        settle();
        session().resume();
        play(2);
        assertThat(seen(PersonId.FIRST)).isEqualTo("+1+2+1+2");
    }

    @Test
    void aGuestHasNoRecord() {
        restart(Counting.PARTY);
        start(Options.NONE, 1, 2);
        assertThat(session().seats())
                .map(seat -> host.recordOf(seat).isPresent())
                .containsExactly(true, false);
        assertThat(seen(PersonId.guest(1))).isEmpty();
    }

    @Test
    void aRecordFollowsItsPersonThroughRenamingRemovalAndACutFile() throws IOException {
        PersonId hana = store.people().add("Hana").id();
        store.people().choose(hana);
        restart(Counting.GAME);
        start(Options.NONE, 1);
        settle();
        play(2);
        store.people().rename(hana, "Hanako");
        store.people().remove(hana);
        restart(Counting.GAME);
        store.people().restore(hana);
        assertThat(seen(hana)).isEqualTo("+1+2");
        Path file = folder.resolve("people").resolve(hana.text()).resolve("records/seen.txt");
        Files.writeString(file, "asobiba-record 1\nentry se");
        restart(Counting.GAME);
        assertThat(seen(hana)).isEqualTo("+1");
    }
}
