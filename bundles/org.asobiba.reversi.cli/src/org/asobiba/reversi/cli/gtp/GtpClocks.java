package org.asobiba.reversi.cli.gtp;

import java.time.Duration;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongSupplier;
import org.asobiba.reversi.cli.protocol.PlayerClock;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;

/** Both sides' clocks, as {@code time_settings} and {@code time_left} set them. They run on if the controller says no more. */
final class GtpClocks {
    /** The protocol has whole seconds, and Quarry for one rounds to the nearest. */
    private static final Duration ROUNDING = Duration.ofMillis(500);

    private final LongSupplier nanoTime;
    private final Map<DiscColour, PlayerClock> clocks = new EnumMap<>(DiscColour.class);
    private Optional<PlayerClock> atStart = Optional.empty();
    private Duration lag = Duration.ZERO;

    GtpClocks(LongSupplier nanoTime) {
        this.nanoTime = nanoTime;
    }

    /** A period without moves means that there is no limit, and so does no time at all. */
    void setUp(Duration main, Duration period, int periodMoves) {
        boolean unlimited = period.isZero() ? main.isZero() : periodMoves == 0;
        atStart = unlimited ? Optional.empty() : Optional.of(PlayerClock.withOvertime(main, period, periodMoves));
        restart();
    }

    void restart() {
        clocks.clear();
    }

    void setLeft(DiscColour colour, Duration time, int moves) {
        PlayerClock clock = atStart.orElse(PlayerClock.withIncrement(time, Duration.ZERO));
        boolean wholePeriod = moves > 0 && moves == clock.periodMoves() && time.equals(clock.period());
        clocks.put(colour, clock.showing(wholePeriod ? time : time.minus(ROUNDING), moves));
    }

    /** The time for the mover's next move, if there is a limit. */
    Optional<Duration> timeForMove(Position position) {
        return clockOf(position.toMove()).map(clock -> clock.timeForMove(position.empties(), lag));
    }

    /** Has a player choose the next move, on the mover's clock. */
    Optional<Square> timed(Position position, GtpPlayer player) {
        Optional<Duration> allowed = timeForMove(position);
        long began = nanoTime.getAsLong();
        Optional<Square> move = player.choose(position, allowed);
        Duration spent = Duration.ofNanos(nanoTime.getAsLong() - began);
        // A late answer is remembered for a few moves, since whatever slowed the machine may do so again.
        allowed.ifPresent(time -> lag =
                Collections.max(List.of(spent.minus(time), lag.multipliedBy(3).dividedBy(4))));
        clockOf(position.toMove()).ifPresent(clock -> clocks.put(position.toMove(), clock.after(spent)));
        return move;
    }

    private Optional<PlayerClock> clockOf(DiscColour colour) {
        return Optional.ofNullable(clocks.get(colour)).or(() -> atStart);
    }
}
