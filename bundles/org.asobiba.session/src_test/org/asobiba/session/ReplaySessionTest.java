package org.asobiba.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.asobiba.core.option.Options;
import org.asobiba.core.save.SavedGame;
import org.junit.jupiter.api.Test;

/** Watching a finished game. */
class ReplaySessionTest extends HostFixture {

    @Test
    void aGameByTurnsIsShownAtAnEvenPaceAndThenRests() {
        watch(start(Options.NONE, 2, 1, 2, 1));
        clock.pass(Duration.ofMillis(1300));
        assertThat(events).containsExactly("+2", "+1");
        clock.pass(SECOND.multipliedBy(5));
        assertThat(phase()).isEqualTo(Phase.OVER);
        assertThat(clock.hasTimers()).isFalse();
        assertThat(results()).isOne();
    }

    @Test
    void itStepsSeeksAndTakesNoMove() {
        ReplaySession<?, ?, ?> replay = watch(start(Options.NONE, 2, 1, 2, 1));
        replay.seek(2);
        play(1);
        assertThat(state().scores()).containsExactly(3);
        replay.stepForward();
        assertThat(events).containsExactly("reset", "+2");
        assertThat(phase()).isEqualTo(Phase.PAUSED);
        replay.setSpeed(4);
        host.togglePause();
        clock.pass(Duration.ofMillis(170));
        assertThat(phase()).isEqualTo(Phase.OVER);
    }

    @Test
    void continueLeavesAReplayForTheGameInProgress() {
        SavedGame finished = start(Options.NONE, 2, 2, 2);
        SavedGame played = start(Options.NONE, 1);
        watch(finished);
        host.attend(Attention.AWAY);
        assertThat(clock.hasTimers()).isFalse();
        host.carryOn();
        settle();
        assertThat(host.save()).contains(played);
    }

    private ReplaySession<?, ?, ?> watch(SavedGame finished) {
        host.open(finished);
        settle();
        events.clear();
        return (ReplaySession<?, ?, ?>) session();
    }
}
