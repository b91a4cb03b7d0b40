package org.asobiba.session;

import static org.asobiba.session.Counting.COMPUTER_FIRST;
import static org.asobiba.session.Counting.GAME;
import static org.asobiba.session.Counting.TIMED;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.asobiba.core.option.Options;
import org.asobiba.core.save.LoggedMove;
import org.asobiba.core.save.Playthrough;
import org.asobiba.core.save.SavedGame;
import org.junit.jupiter.api.Test;

/** Autosave, replaced games and results. */
class SavingTest extends HostFixture {

    @Test
    void eachMoveIsSavedAndTheGameComesBackPaused() {
        start(Options.NONE);
        assertThat(store.saves().inProgress(ID)).isEmpty();
        SavedGame played = play(2);
        assertThat(store.saves().inProgress(ID)).contains(played);
        restart(GAME);
        assertThat(host.save()).contains(played);
        assertThat(phase()).isEqualTo(Phase.PAUSED);
    }

    @Test
    void aRunningClockIsNeverASecondAheadOfItsSave() {
        start(TIMED);
        clock.pass(SECOND);
        for (int step = 0; step < 30; step++) {
            clock.pass(Duration.ofMillis(170));
            assertThat(state().ticks()
                            - store.saves().inProgress(ID).orElseThrow().lastTick())
                    .isBetween(0, 8);
        }
    }

    @Test
    void theLastTenReplacedGamesAreKeptAndAnyComesBack() {
        List<SavedGame> played =
                IntStream.range(0, 12).mapToObj(game -> start(Options.NONE, 1)).toList();
        assertThat(told).last().asString().contains("Bring back");
        restart(GAME);
        assertThat(unfinished()).hasSize(10).startsWith(played.get(10)).endsWith(played.get(1));
        host.resumeStored(played.get(4));
        settle();
        assertThat(host.save()).contains(played.get(4));
        assertThat(unfinished()).hasSize(10).startsWith(played.get(11)).doesNotContain(played.get(4));
    }

    @Test
    void gamesInWhichNoPersonMovedPushNothingOffTheList() {
        SavedGame played = start(Options.NONE, 1);
        for (int game = 0; game < 12; game++) {
            start(COMPUTER_FIRST);
            clock.pass(SECOND);
            assertThat(play().moves()).hasSize(1);
        }
        assertThat(unfinished()).containsExactly(played);
    }

    @Test
    void aSearchOfTheOldGameDoesNotReachTheNewOne() {
        start(COMPUTER_FIRST);
        clock.sleepWithClockRunning(Duration.ofMillis(500));
        host.live().orElseThrow().catchUp();
        assertThat(session().thinking(0)).isPresent();
        start(Options.NONE);
        clock.pass(SECOND);
        assertThat(events).isEmpty();
        assertThat(play().moves()).isEmpty();
    }

    @Test
    void aComputersSeatTakesNoMoveFromAPerson() {
        assertThat(start(COMPUTER_FIRST, 2).moves()).isEmpty();
    }

    @Test
    void aStoppedGameIsNotOfferedToContinueButCanBeBroughtBack() {
        SavedGame played = start(Options.NONE, 1);
        host.stop();
        assertThat(phase()).isEqualTo(Phase.STOPPED);
        assertThat(unfinished()).containsExactly(played);
        restart(GAME);
        assertThat(play().moves()).isEmpty();
        assertThat(unfinished()).containsExactly(played);
    }

    @Test
    void aDealThatIsOverAtItsStartIsNobodysResult() {
        start(Options.NONE);
        host.startFrom("over", Map.of());
        settle();
        assertThat(phase()).isEqualTo(Phase.OVER);
        assertThat(results()).isZero();
    }

    @Test
    void aChangeOfLevelKeepsADealThatWasSetUpButNewGameLeavesIt() {
        start(Options.NONE);
        host.startFrom("by hand", Map.of());
        host.chooseLevel("long");
        assertThat(play().deal()).isEqualTo("by hand");
        assertThat(host.step()).contains("long");

        host.startAt(host.table().atStep("short").orElseThrow());
        assertThat(play().deal()).isEqualTo("by hand");
        assertThat(host.step()).contains("short");

        host.newGame();
        settle();
        assertThat(play().deal()).startsWith("deal ");
    }

    @Test
    void aChangeOfLevelLeavesADealWithNothingToPlay() {
        start(Options.NONE);
        host.startFrom("over", Map.of());
        host.chooseLevel("long");
        settle();
        assertThat(play().deal()).startsWith("deal ");
    }

    @Test
    void aGameThatEndsAgainAfterATakeBackCountsOnce() {
        start(Options.NONE, 2, 2, 2);
        assertThat(store.saves().inProgress(ID)).isEmpty();
        play(0);
        assertThat(phase()).isEqualTo(Phase.PLAYING);
        play(2, 2, 2);
        assertThat(told)
                .containsExactly("Your first result at this level.", "This game is in your statistics already.");
        assertThat(results()).isOne();
    }

    @Test
    void aGameThatTheClockEndsBeforeAnyMoveIsCountedAndNotOfferedAgain() {
        start(TIMED);
        clock.pass(SECOND.multipliedBy(11));
        assertThat(phase()).isEqualTo(Phase.OVER);
        assertThat(clock.hasTimers()).isFalse();
        restart(GAME);
        assertThat(results()).isOne();
        assertThat(state().ticks()).isZero();
    }

    @Test
    void aFileThatGoesBackInTheGameIsPracticeAndTheLaterPointIsKept() {
        SavedGame earlier = start(Options.NONE, 1);
        SavedGame later = play(2);
        host.open(earlier);
        settle();
        assertThat(play().playthrough().practice()).isTrue();
        assertThat(unfinished()).containsExactly(later);
        assertThat(told).last().asString().contains("Bring back");
    }

    @Test
    void anAutosaveThatFailsToReplayGivesWayToItsLastGoodCopy() throws IOException {
        start(Options.NONE, 1);
        settle();
        SavedGame good = play();
        play(2);
        close();
        Files.writeString(autosave(), Files.readString(autosave()).replace("1 2\n", "1 7\n"));
        open();
        host.carryOn();
        settle();
        assertThat(host.save()).contains(good);
    }

    @Test
    void aSaveFromNewerRulesIsLeftUntouchedAndContinuesOnceTheyAreBack() throws IOException {
        Counting newer = new Counting(2, false);
        restart(newer);
        SavedGame played = start(Options.NONE, 1);
        settle();
        Path file = autosave();
        String text = Files.readString(file);
        restart(GAME);
        assertThat(play(2).moves()).hasSize(1);
        settle();
        assertThat(file).hasContent(text);
        restart(newer);
        assertThat(host.save()).contains(played);
    }

    @Test
    void aFileThatCannotBePlayedIsRefusedAndLeavesAGameOnShow() {
        host.open(new SavedGame(
                ID,
                1,
                Playthrough.issue(OptionalLong.empty(), false),
                Map.of(),
                "x",
                List.of(new LoggedMove(0, 0, "7")),
                0));
        settle();
        assertThat(told).singleElement().asString().contains("refused", "Move 1");
        assertThat(phase()).isEqualTo(Phase.PLAYING);
    }

    @Test
    void newGameOvertakesAGameThatIsStillLoading() {
        SavedGame old = start(Options.NONE, 1);
        host.newGame();
        host.resumeStored(old);
        host.newGame();
        settle();
        assertThat(play().moves()).isEmpty();
        assertThat(unfinished()).containsExactly(old);
    }

    @Test
    void aFailureOfTheRulesIsToldOnceAndLosesNoMove() {
        SavedGame played = start(TIMED, 1);
        host.guard().run(() -> play(13));
        clock.pass(SECOND);
        assertThat(told).singleElement().asString().contains("failed", "unlucky");
        host.newGame();
        assertThat(phase()).isEqualTo(Phase.PLAYING);
        assertThat(unfinished()).containsExactly(played);
    }

    private Path autosave() throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(file -> file.endsWith("current.asobiba"))
                    .findFirst()
                    .orElseThrow();
        }
    }
}
