package org.asobiba.core.match;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.asobiba.core.Pace;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScheduleTest {
    private static final Duration THIRTIETH = Duration.ofSeconds(1).dividedBy(30);

    @ParameterizedTest
    @CsvSource({"2000, 60", "500, 15", "300, 9", "1, 1"})
    void aRealTimePlayerFirstActsAfterOneInterval(int millis, int tick) {
        assertThat(acts(every(millis), 2)).containsExactly(tick, 2 * tick);
    }

    @ParameterizedTest
    @ValueSource(ints = {50, 70, 250, 333})
    void anIntervalBetweenTwoTicksDoesNotDrift(int millis) {
        assertThat(acts(every(millis), 3000)).doesNotHaveDuplicates().endsWith(millis * 90);
    }

    @Test
    void aRealTimePlayerKeepsItsBeatWhenBookedLate() {
        Schedule schedule = every(500);
        schedule.book(22);
        assertThat(schedule.due()).isEqualTo(30);
    }

    @Test
    void aPauseRunsFromTheFirstBooking() {
        Schedule schedule = new Schedule(new Pace.AfterPause(Duration.ofMillis(500)), Duration.ofMillis(50));
        schedule.book(7);
        schedule.book(12);
        assertThat(schedule.due()).isEqualTo(17);
        assertThat(schedule.readiness(12)).isEqualTo(0.5);
        schedule.clear();
        assertThat(schedule.due()).isEqualTo(Schedule.NEVER);
    }

    private static Schedule every(int millis) {
        return new Schedule(new Pace.Every(Duration.ofMillis(millis)), THIRTIETH);
    }

    private static List<Integer> acts(Schedule schedule, int count) {
        List<Integer> ticks = new ArrayList<>();
        int now = 0;
        while (ticks.size() < count) {
            schedule.book(now);
            now = schedule.due();
            schedule.clear();
            ticks.add(now);
        }
        return ticks;
    }
}
