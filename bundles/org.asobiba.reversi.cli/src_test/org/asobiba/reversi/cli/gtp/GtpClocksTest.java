package org.asobiba.reversi.cli.gtp;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Time is moved by hand here, and a referee keeps the real clock. */
class GtpClocksTest {
    /** How late each answer reaches the referee, unseen by the engine. */
    private static final int LATE_MILLIS = 15;

    private final List<Optional<Duration>> allowed = new ArrayList<>();
    private long nanos;

    @ParameterizedTest
    @CsvSource({"2, 0, 0", "10, 0, 0", "900, 0, 0", "0, 1, 1", "5, 2, 1", "0, 10, 5", "60, 3, 10", "1, 30, 25"})
    void aPlayerWhoUsesAllThatIsAllowedNeverLosesOnTime(int main, int period, int moves) {
        for (int seed = 0; seed < 20; seed++) {
            GtpClocks clocks = new GtpClocks(() -> nanos);
            clocks.setUp(Duration.ofSeconds(main), Duration.ofSeconds(period), moves);
            long used = play(clocks, new Referee(main * 1000L, period * 1000L, moves), seed);
            assertThat(used).as("milliseconds put to use").isGreaterThan(main < 10 ? 0 : main * 700L);
        }
    }

    @Test
    void eachKindOfClockGivesItsShare() throws IOException {
        talk("""
                genmove b
                time_settings 0 10 1
                genmove w
                time_settings 0 100 10
                genmove b
                time_settings 220 0 0
                genmove w
                time_left b 23 0
                genmove b
                time_settings 0 1 0
                genmove w
                """);
        assertThat(allowed)
                .extracting(time -> time.map(Duration::toSeconds).orElse(-1L))
                .containsExactly(-1L, 9L, 9L, 9L, 1L, -1L);
    }

    @Test
    void theClockRunsOnByItselfAndStartsAgainWithTheBoard() throws IOException {
        talk("time_settings 100 0 0\ngenmove b\ngenmove w\nundo\nundo\ngenmove b\nclear_board\ngenmove b");
        assertThat(allowed.get(2).orElseThrow()).isLessThan(allowed.get(0).orElseThrow());
        assertThat(allowed.get(3)).isEqualTo(allowed.get(0));
    }

    @Test
    void aLateAnswerMakesTheNextOneEarlier() {
        GtpClocks clocks = new GtpClocks(() -> nanos);
        clocks.setUp(Duration.ZERO, Duration.ofSeconds(5), 1);
        Duration first = clocks.timeForMove(Position.START).orElseThrow();
        clocks.timed(Position.START, (position, time) -> {
            nanos += time.orElseThrow().plusMillis(200).toNanos();
            return Optional.empty();
        });
        assertThat(clocks.timeForMove(Position.START)).contains(first.minusMillis(200));
    }

    /** Plays Black through a random game, with or without {@code time_left}, and gives the milliseconds that it thought. */
    private long play(GtpClocks clocks, Referee referee, int seed) {
        Random random = new Random(seed);
        long start = nanos;
        for (Position position = Position.START; !position.isOver(); ) {
            if (position.toMove() == DiscColour.BLACK) {
                if (seed % 2 == 0) {
                    clocks.setLeft(
                            DiscColour.BLACK, Duration.ofSeconds(Math.round(referee.left / 1000.0)), referee.movesLeft);
                }
                long began = nanos;
                clocks.timed(position, this::useAllTheTime);
                referee.charge((nanos - began) / 1_000_000 + LATE_MILLIS);
            }
            position = position.play(position.legalMoves()
                            .get(random.nextInt(position.legalMoves().size())))
                    .passIfForced();
        }
        return (nanos - start) / 1_000_000;
    }

    /** The last few moves are solved at once. */
    private Optional<Square> useAllTheTime(Position position, Optional<Duration> time) {
        allowed.add(time);
        nanos += position.empties() > 14 ? time.orElse(Duration.ZERO).toNanos() : 0;
        return position.legalMoves().stream().findFirst();
    }

    private void talk(String commands) throws IOException {
        StringWriter out = new StringWriter();
        new GtpSession("1.0", this::useAllTheTime, () -> nanos).serve(new StringReader(commands), new PrintWriter(out));
        assertThat(out.toString()).doesNotContain("?");
    }

    private static final class Referee {
        private final long period;
        private final int periodMoves;
        private long left;
        private int movesLeft;

        Referee(long main, long period, int periodMoves) {
            this.period = period;
            this.periodMoves = periodMoves;
            left = main == 0 ? period : main;
            movesLeft = main == 0 ? periodMoves : 0;
        }

        void charge(long millis) {
            left -= millis;
            if (left <= 0 && movesLeft == 0 && periodMoves > 0) {
                left += period;
                movesLeft = periodMoves;
            }
            assertThat(left).as("milliseconds left").isPositive();
            if (movesLeft > 0 && --movesLeft == 0) {
                left = period;
                movesLeft = periodMoves;
            }
        }
    }
}
