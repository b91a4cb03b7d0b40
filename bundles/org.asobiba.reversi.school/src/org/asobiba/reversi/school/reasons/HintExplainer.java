package org.asobiba.reversi.school.reasons;

import java.util.IntSummaryStatistics;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.asobiba.reversi.model.board.Bitboards;
import org.asobiba.reversi.model.board.Square;

/** Finds what is to be said for a best move. A fact counts only if some other legal move lacks it. */
final class HintExplainer extends Explainer {
    /** A corner that is further off than the mover's third move is no reason for the first. */
    private static final int CORNER_HORIZON = 5;

    /** So near the end nearly every disc is stable, and the line with its final count says more. */
    private static final int COUNTABLE_EMPTIES = 4;

    HintExplainer(Continuation best) {
        super(best);
    }

    @Override
    Stream<Supplier<Optional<Reason>>> finders() {
        return Stream.of(
                this::onlyMove,
                this::wipesOut,
                this::takesCorner,
                this::forcesPass,
                this::guardsCorner,
                this::playsLast,
                this::leavesOneMove,
                this::winsCorner,
                this::wedges,
                this::makesStable,
                this::keepsCorners,
                this::leavesFewest,
                this::isQuiet);
    }

    @Override
    Reason lineOnly() {
        return shownLine(line.length() == 1 && !line.end().isOver() ? "hint.bare" : "hint.line");
    }

    private Optional<Reason> onlyMove() {
        return position.moveMask() == move.bit()
                ? fact(Motif.ONLY_MOVE, move.bit(), 1, "hint.only-move")
                : Optional.empty();
    }

    private Optional<Reason> wipesOut() {
        return position.flips(move) == position.other()
                ? fact(Motif.WIPE_OUT, position.other(), 1, "hint.wipe-out")
                : Optional.empty();
    }

    private Optional<Reason> takesCorner() {
        return move.isIn(Bitboards.CORNERS) && anotherMove(other -> !other.isIn(Bitboards.CORNERS))
                ? fact(Motif.CORNER, move.bit(), 1, "hint.corner")
                : Optional.empty();
    }

    private Optional<Reason> forcesPass() {
        return line.forcesPass(0) && anotherMove(other -> replies(other) != 0)
                ? fact(Motif.PASS, line.before(1).moveMask(), 1, "hint.pass")
                : Optional.empty();
    }

    private Optional<Reason> guardsCorner() {
        long threatened = position.withTurn(opponent).moveMask() & Bitboards.CORNERS;
        return Long.bitCount(threatened) == 1 && !move.isIn(threatened) && aloneKeepsCorners(2)
                ? fact(Motif.CORNER, threatened, 1, "hint.guard", Areas.first(threatened))
                : Optional.empty();
    }

    private Optional<Reason> playsLast() {
        long region = smallRegion(move);
        OptionalInt last = line.lastIn(region, mover);
        // With an even number of squares, whoever begins plays last only by a trick that this reason would not show.
        if (Long.bitCount(region) % 2 == 0 || last.isEmpty() || last.getAsInt() >= HORIZON) {
            return Optional.empty();
        }
        if (region == move.bit()) {
            return anotherMove(other -> Areas.region(position, other) != other.bit()) && opponentCouldPlayHere()
                    ? fact(Motif.PARITY, region, 1, "hint.last-square")
                    : Optional.empty();
        }
        return anotherMove(other -> !other.isIn(region))
                ? fact(Motif.PARITY, region, last.getAsInt() + 1, "hint.last-move", Long.bitCount(region))
                : Optional.empty();
    }

    private Optional<Reason> leavesOneMove() {
        long replies = line.replies();
        return Long.bitCount(replies) == 1 && anotherMove(other -> Long.bitCount(replies(other)) > 1)
                ? fact(Motif.MOBILITY, replies, 1, "hint.one-move", Areas.first(replies))
                : Optional.empty();
    }

    private Optional<Reason> winsCorner() {
        int taken =
                line.firstOn(Bitboards.CORNERS & ~position.moveMask(), mover).orElse(CORNER_HORIZON);
        if (taken >= CORNER_HORIZON || line.firstOn(Bitboards.CORNERS, opponent).isPresent()) {
            return Optional.empty();
        }
        return fact(Motif.CORNER, line.at(taken).bit(), taken + 1, "hint.wins-corner", line.at(taken));
    }

    private Optional<Reason> wedges() {
        long pair = Areas.wedged(position, move);
        return pair == 0 ? Optional.empty() : fact(Motif.WEDGE, pair, 1, "hint.wedge");
    }

    private Optional<Reason> makesStable() {
        if (position.empties() <= COUNTABLE_EMPTIES) {
            return Optional.empty();
        }
        long stable = Areas.madeStable(position, move);
        int count = Long.bitCount(stable);
        return count >= MIN_STABLE && standsOut(other -> -Long.bitCount(Areas.madeStable(position, other)), 1)
                ? fact(Motif.STABLE, stable, 1, "hint.stable", count)
                : Optional.empty();
    }

    private Optional<Reason> keepsCorners() {
        if (!aloneKeepsCorners(1)) {
            return Optional.empty();
        }
        long atStake = others().mapToLong(this::replies).reduce(0, (some, more) -> some | more) & Bitboards.CORNERS;
        return fact(Motif.CORNER, atStake, 1, "hint.keeps-corners");
    }

    private Optional<Reason> leavesFewest() {
        int count = Long.bitCount(line.replies());
        return count > 1 && standsOut(other -> Long.bitCount(replies(other)), 2)
                ? fact(Motif.MOBILITY, line.replies(), 1, "hint.fewest", count)
                : Optional.empty();
    }

    private Optional<Reason> isQuiet() {
        boolean quiet = position.empties() > MIDGAME_EMPTIES
                && Areas.turnedFrontier(position, move) == 0
                && anotherMove(other -> Areas.turnedFrontier(position, other) != 0);
        return quiet ? fact(Motif.FRONTIER, position.flips(move), 1, "hint.quiet") : Optional.empty();
    }

    private boolean opponentCouldPlayHere() {
        return position.withTurn(opponent).isLegal(move);
    }

    /** Whether the move lets the opponent take no corner, and is one of at most so many that do not. */
    private boolean aloneKeepsCorners(int most) {
        Predicate<Square> safe = square -> (replies(square) & Bitboards.CORNERS) == 0;
        return safe.test(move)
                && anotherMove(safe.negate())
                && others().filter(safe).count() < most;
    }

    /** Whether no move costs less by this measure, and some move costs more by at least the margin. */
    private boolean standsOut(ToIntFunction<Square> cost, int margin) {
        IntSummaryStatistics costs = others().mapToInt(cost).summaryStatistics();
        return cost.applyAsInt(move) <= costs.getMin() && cost.applyAsInt(move) + margin <= costs.getMax();
    }

    private boolean anotherMove(Predicate<Square> test) {
        return others().anyMatch(test);
    }

    private Stream<Square> others() {
        return Square.in(position.moveMask() & ~move.bit()).stream();
    }

    private long replies(Square square) {
        return position.play(square).moveMask();
    }
}
