package org.asobiba.session;

import static org.asobiba.session.Counting.GAME;
import static org.asobiba.session.Counting.TIMED;
import static org.asobiba.session.Counting.UNTIMED_AND_OPEN;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.asobiba.core.match.Match;
import org.asobiba.core.match.Progress;
import org.asobiba.core.match.Replay;
import org.asobiba.core.match.Setup;
import org.asobiba.core.option.Options;
import org.asobiba.core.save.DealCode;
import org.asobiba.core.save.Playthrough;
import org.asobiba.core.save.SavedGame;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The phases, and when a game pauses. */
class PauseTest extends HostFixture {

    @Test
    void aGameThatWaitsForAPersonRunsNoTimer() {
        start(Options.NONE, 1);
        assertThat(phase()).isEqualTo(Phase.PLAYING);
        assertThat(clock.hasTimers()).isFalse();
    }

    @Test
    void turningAwayStopsTheClockUntilThePlayerResumes() {
        start(TIMED);
        clock.pass(SECOND);
        host.attend(Attention.AWAY);
        assertThat(clock.hasTimers()).isFalse();
        clock.pass(SECOND.multipliedBy(60));
        host.attend(Attention.PRESENT);
        assertThat(phase()).isEqualTo(Phase.PAUSED);
        assertThat(play(1).moves()).isEmpty();
        host.togglePause();
        clock.pass(SECOND);
        assertThat(state().ticks()).isEqualTo(20);
    }

    @Test
    void anOpenMenuStopsTheClockUntilItCloses() {
        start(TIMED, 1);
        host.attend(Attention.IN_MENU);
        clock.pass(SECOND.multipliedBy(3));
        assertThat(phase()).isEqualTo(Phase.PAUSED);
        host.attend(Attention.PRESENT);
        clock.pass(SECOND);
        assertThat(state().ticks()).isEqualTo(10);
    }

    @Test
    void pauseChosenFromAMenuHoldsAndResumeChosenFromOneGoesOn() {
        start(TIMED, 1);
        for (Phase expected : List.of(Phase.PAUSED, Phase.PLAYING)) {
            host.attend(Attention.IN_MENU);
            host.togglePause();
            host.attend(Attention.PRESENT);
            assertThat(phase()).isEqualTo(expected);
        }
    }

    @Test
    void aDialogOpenedFromAMenuLeavesTheGamePaused() {
        start(TIMED, 1);
        List.of(Attention.IN_MENU, Attention.AWAY, Attention.PRESENT).forEach(host::attend);
        assertThat(phase()).isEqualTo(Phase.PAUSED);
    }

    @Test
    void aGameHandedOverBehindADialogStartsOnlyAfterIt() {
        host.attend(Attention.AWAY);
        start(TIMED);
        clock.pass(SECOND);
        assertThat(state().ticks()).isZero();
        host.attend(Attention.PRESENT);
        clock.pass(SECOND);
        assertThat(state().ticks()).isEqualTo(10);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aWakeFromSleepPausesWithNoTimeGone(boolean clockRuns) {
        start(TIMED);
        clock.pass(SECOND);
        if (clockRuns) {
            clock.sleepWithClockRunning(Duration.ofHours(8));
        } else {
            clock.sleepWithClockStopped(Duration.ofHours(8));
        }
        clock.pass(SECOND);
        assertThat(phase()).isEqualTo(Phase.PAUSED);
        assertThat(state().ticks()).isEqualTo(10);
    }

    @Test
    void aShortStallDoesNotPause() {
        start(TIMED);
        clock.sleepWithClockRunning(SECOND);
        clock.pass(SECOND);
        assertThat(phase()).isEqualTo(Phase.PLAYING);
    }

    @Test
    void aGameWithNoClockAndNoSecretsPlaysOnAndResumesUncovered() {
        start(UNTIMED_AND_OPEN, 1);
        host.attend(Attention.AWAY);
        assertThat(play(2).moves()).hasSize(2);
        restart(GAME);
        assertThat(phase()).isEqualTo(Phase.PLAYING);
        assertThat(state().scores()).containsExactly(3);
    }

    @Test
    void aResultStaysOnShowWhileThePlayerIsAway() {
        start(Options.NONE, 2, 2, 2);
        host.attend(Attention.AWAY);
        assertThat(phase()).isEqualTo(Phase.OVER);
    }

    @Test
    void aStartCardHoldsTheClockOfEveryGame() {
        opening = StartMode.START_CARD;
        start(TIMED);
        start(TIMED);
        clock.pass(SECOND);
        assertThat(phase()).isEqualTo(Phase.READY);
        host.togglePause();
        clock.pass(SECOND);
        assertThat(state().ticks()).isEqualTo(10);
    }

    @Test
    void aCountdownComesBeforeEachStartAndAfterEachPause() {
        opening = StartMode.COUNTDOWN;
        start(TIMED);
        assertThat(phase()).isEqualTo(Phase.READY);
        for (int round = 0; round < 2; round++) {
            host.togglePause();
            for (int count = 3; count > 0; count--) {
                assertThat(phase()).isEqualTo(Phase.COUNTDOWN);
                assertThat(host.live().orElseThrow().count()).isEqualTo(count);
                assertThat(play(1).moves()).isEmpty();
                clock.pass(Duration.ofMillis(700));
            }
            assertThat(phase()).isEqualTo(Phase.PLAYING);
            host.togglePause();
        }
        assertThat(state().ticks()).isZero();
        start(TIMED);
        assertThat(phase()).isEqualTo(Phase.COUNTDOWN);
    }

    @Test
    void nothingThatASessionHandsOutLeadsToTheDeal() {
        Set<Class<?>> secret = Set.of(
                Setup.class,
                SavedGame.class,
                Playthrough.class,
                DealCode.class,
                Match.class,
                Replay.class,
                Progress.class);
        assertThat(Stream.of(Session.class, LiveSession.class, ReplaySession.class)
                        .flatMap(type -> Stream.of(type.getMethods())))
                .isNotEmpty()
                .noneMatch(method -> secret.stream()
                        .anyMatch(type ->
                                method.getGenericReturnType().getTypeName().contains(type.getName())));
        String deal = start(Options.NONE).deal();
        long variety = session().variety();
        host.dealAgain();
        assertThat(play().deal()).isEqualTo(deal);
        assertThat(session().variety()).isNotEqualTo(variety);
    }
}
