package org.asobiba.reversi.engine;

import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.asobiba.core.Dice;
import org.asobiba.reversi.engine.search.Budget;
import org.asobiba.reversi.engine.search.Question;
import org.asobiba.reversi.engine.search.Reach;
import org.asobiba.reversi.engine.search.Scored;
import org.asobiba.reversi.engine.search.Searcher;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;

/**
 * Chooses and values moves. Every call blocks, so keep it off the UI thread, and give each thread its own engine.
 *
 * <p>Making one costs nothing: the weights load, and the tables grow, when a search first needs them. An answer never
 * depends on earlier calls, and depends on the machine only if that is too slow to finish within the time cap.
 */
public final class Engine {
    private static final int TABLE_BITS = 18;

    /** While this many squares are empty, even the best levels vary their play by up to a disc. */
    private static final int OPENING_EMPTIES = 55;

    private static final int OPENING_DEPTH = 10;
    private static final Reach QUICK_REACH = new Reach(4, 8);
    private static final Duration QUICK_TIME = Duration.ofMillis(20);

    private final Searcher searcher = new Searcher(TABLE_BITS);

    /** The move of a computer player, or none if the mover has none. A cancelled search gives its best so far. */
    public Optional<Square> choose(Position position, Level level, Duration cap, Dice dice, Watch watch) {
        return choose(position, level, Budget.of(cap, watch.cancelled(), watch.progress()), dice);
    }

    Optional<Square> choose(Position position, Level level, Budget budget, Dice dice) {
        if (Long.bitCount(position.moveMask()) <= 1) {
            return position.legalMoves().stream().findFirst();
        }
        List<Scored> candidates = candidates(position, level, budget, move -> {});
        // It aims to give up a random part of its slack, and takes any of the moves that come nearest to that.
        double share = dice.nextInt(101) / 100.0;
        double aim = candidates.get(0).discs() - share * slack(position, level);
        return dice.shuffled(candidates).stream()
                .min(Comparator.comparingDouble(move -> Math.abs(move.discs() - aim)))
                .map(Scored::square);
    }

    /** A value for every legal move, best first, from a search of at most this long. The first is the hint. */
    public List<MoveValue> values(Position position, Duration cap, Watch watch) {
        Question question = Question.bestMove(position).valuing(position.moveMask());
        return search(question, Budget.of(cap, watch.cancelled(), watch.progress())).stream()
                .map(MoveValue::of)
                .toList();
    }

    /** The best legal move in the bitboard {@code allowed}, by a search of about a millisecond. */
    public Optional<Square> quickMove(Position position, long allowed) {
        Question question = Question.bestMove(position).among(allowed);
        return searcher.search(question, QUICK_REACH, Budget.ofWorkAlone(QUICK_TIME, () -> false)).stream()
                .findFirst()
                .map(Scored::square);
    }

    /** The moves from which a level picks, best first. */
    List<Scored> candidates(Position position, Level level, Budget budget, Consumer<Scored> superseded) {
        Reach reach = level.reach();
        if (position.empties() >= OPENING_EMPTIES) {
            reach = new Reach(Math.min(reach.depth(), OPENING_DEPTH), 0);
        }
        return searcher.search(Question.bestMove(position).within(slack(position, level)), reach, budget, superseded);
    }

    List<Scored> search(Question question, Budget budget) {
        return searcher.search(question, Reach.UNLIMITED, budget);
    }

    private static int slack(Position position, Level level) {
        return Math.max(level.slack(), position.empties() >= OPENING_EMPTIES ? 1 : 0);
    }
}
