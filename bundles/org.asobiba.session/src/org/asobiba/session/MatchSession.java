package org.asobiba.session;

import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.asobiba.core.Pace;
import org.asobiba.core.Standing;
import org.asobiba.core.match.Progress;
import org.asobiba.core.match.Setup;
import org.asobiba.core.option.Options;
import org.asobiba.core.save.SavedGame;

/** What live play and a replay have in common: a match or a replay of the core's stands behind them. */
abstract class MatchSession<M, V, E> implements Session<M, V, E> {
    private final Progress<M, V, E> progress;
    private final List<Seat> seats;
    private final boolean realTime;
    private Options options;
    private SessionListener<M, E> listener = new SessionListener<>() {};

    MatchSession(Progress<M, V, E> progress, List<Seat> seats) {
        this.seats = seats;
        this.progress = progress;
        options = progress.setup().options();
        realTime = progress.setup().game().pace(options) instanceof Pace.Every;
    }

    @Override
    public final void begin(StartMode mode, SessionListener<M, E> newListener) {
        listener = newListener;
        start(mode);
    }

    @Override
    public Options options() {
        return options;
    }

    @Override
    public List<Seat> seats() {
        return seats;
    }

    @Override
    public boolean isRealTime() {
        return realTime;
    }

    @Override
    public int place(int seat) {
        Standing standing = standing();
        if (standing.isDrawnBy(seat)) {
            return 1;
        }
        int sign = setup().game().lowScoreIsBest() ? -1 : 1;
        Comparator<Integer> worstFirst = Comparator.<Integer, Boolean>comparing(
                        each -> standing.winner().equals(OptionalInt.of(each)))
                .thenComparingLong(each -> (long) sign * standing.score(each));
        return 1
                + (int) IntStream.range(0, seats.size())
                        .filter(other -> worstFirst.compare(other, seat) > 0)
                        .count();
    }

    @Override
    public V view() {
        return progress.view();
    }

    @Override
    public Standing standing() {
        return progress.standing();
    }

    @Override
    public List<M> moves(int seat) {
        return setup().rules().moves(view(), seat);
    }

    @Override
    public long variety() {
        return setup().playthrough().id().hashCode();
    }

    /** Takes options under which the rules are the same, and only the look differs. */
    void restyle(Options restyled) {
        options = restyled;
        listener.reset();
    }

    Setup<M, V, E> setup() {
        return progress.setup();
    }

    SessionListener<M, E> listener() {
        return listener;
    }

    abstract void start(StartMode mode);

    abstract SavedGame save();

    abstract void close();
}
