package org.asobiba.reversi.school.reasons;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.asobiba.reversi.model.board.Bitboards;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.model.board.StableDiscs;

/** Finds what is wrong with a move. A fact counts only if it does not hold for the best move too. */
final class MistakeExplainer extends Explainer {
    /** A difference of one move or one disc is too small to be blamed. */
    private static final int MOBILITY_MARGIN = 2;

    private static final int FRONTIER_MARGIN = 2;

    private static final int MOBILITY_HORIZON = 4;

    private final Continuation best;

    MistakeExplainer(Continuation played, Continuation best) {
        super(played);
        this.best = best;
    }

    @Override
    Stream<Supplier<Optional<Reason>>> finders() {
        return Stream.of(
                this::allowsWipeOut,
                this::missesWipeOut,
                this::givesCorner,
                this::missesCorner,
                this::losesCorner,
                this::missesPass,
                this::mustPass,
                this::losesLastMove,
                this::allowsWedge,
                this::touchesCorner,
                this::missesLaterCorner,
                this::allowsStable,
                this::missesStable,
                this::givesMoves,
                this::losesMoves,
                this::opensFrontier);
    }

    @Override
    Reason lineOnly() {
        return shownLine(line.length() == 1 && !line.end().isOver() ? "mistake.bare" : "mistake.line", best.move());
    }

    /** A fact that neither names nor marks the best move, for somebody who is still looking for it. */
    Optional<Reason> withoutAnswer() {
        return firstOf(Stream.of(
                this::allowsWipeOut,
                this::givesCorner,
                this::losesCorner,
                this::mustPass,
                this::allowsWedge,
                this::touchesCorner,
                this::allowsStable));
    }

    private Optional<Reason> allowsWipeOut() {
        return line.hasReply() && line.before(2).count(mover) == 0
                ? fact(Motif.WIPE_OUT, line.at(1).bit(), 2, "mistake.wipe-out", line.at(1))
                : Optional.empty();
    }

    private Optional<Reason> missesWipeOut() {
        return position.flips(best.move()) == position.other() && position.flips(move) != position.other()
                ? fact(Motif.WIPE_OUT, position.other(), 1, "mistake.missed-wipe-out", best.move())
                : Optional.empty();
    }

    private Optional<Reason> givesCorner() {
        boolean linesSay = compared() > 1;
        long corners = line.replies() & ~best.replies() & (linesSay ? cornersLost(line) : Bitboards.CORNERS);
        return corners != 0 && (!linesSay || cornerBalance(line) < cornerBalance(best))
                ? fact(Motif.CORNER, Long.lowestOneBit(corners), 1, "mistake.gives-corner", Areas.first(corners))
                : Optional.empty();
    }

    private Optional<Reason> missesCorner() {
        boolean missed = best.move().isIn(Bitboards.CORNERS)
                && !move.isIn(Bitboards.CORNERS)
                && !best.move().isIn(cornersTaken(line, mover));
        return missed
                ? fact(Motif.CORNER, best.move().bit(), 1, "mistake.missed-corner", best.move())
                : Optional.empty();
    }

    private Optional<Reason> losesCorner() {
        OptionalInt taken = line.firstOn(cornersLost(line) & ~cornersLost(best), opponent);
        if (taken.isEmpty() || cornerBalance(line) >= cornerBalance(best)) {
            return Optional.empty();
        }
        Square corner = line.at(taken.getAsInt());
        return fact(Motif.CORNER, corner.bit(), taken.getAsInt() + 1, "mistake.loses-corner", corner);
    }

    private Optional<Reason> missesLaterCorner() {
        long corners = cornersTaken(best, mover)
                & ~cornersTaken(line, mover)
                & ~best.move().bit();
        if (corners == 0 || cornerBalance(line) >= cornerBalance(best)) {
            return Optional.empty();
        }
        Square corner = Areas.first(corners);
        return fact(Motif.CORNER, corner.bit(), 1, "mistake.missed-later-corner", best.move(), corner);
    }

    private Optional<Reason> missesPass() {
        return best.forcesPass(0) && line.replies() != 0
                ? fact(Motif.PASS, line.replies(), 1, "mistake.missed-pass", best.move())
                : Optional.empty();
    }

    private Optional<Reason> mustPass() {
        return line.hasReply() && line.forcesPass(1) && best.hasReply() && !best.forcesPass(1)
                ? fact(Motif.PASS, line.at(1).bit(), 2, "mistake.pass", line.at(1))
                : Optional.empty();
    }

    private Optional<Reason> losesLastMove() {
        for (Square square : List.of(move, best.move())) {
            long region = smallRegion(square);
            int last = line.lastIn(region, opponent).orElse(HORIZON);
            if (last < HORIZON && best.lastIn(region, mover).isPresent()) {
                return fact(Motif.PARITY, region, last + 1, "mistake.last-move", line.at(last), best.move());
            }
        }
        return Optional.empty();
    }

    private Optional<Reason> allowsWedge() {
        long pair = wedgedByReply(line);
        return move.isIn(pair) && wedgedByReply(best) == 0
                ? fact(Motif.WEDGE, pair | line.at(1).bit(), 2, "mistake.wedge", line.at(1))
                : Optional.empty();
    }

    private Optional<Reason> touchesCorner() {
        long corner = emptyCornerBeside(move);
        boolean risky = corner != 0
                && !move.isIn(Bitboards.EDGES)
                && emptyCornerBeside(best.move()) == 0
                && position.empties() > MIDGAME_EMPTIES;
        return risky
                ? fact(Motif.BESIDE_CORNER, corner, 1, "mistake.beside-corner", Areas.first(corner))
                : Optional.empty();
    }

    private Optional<Reason> allowsStable() {
        long stable = stableByReply(line);
        int count = Long.bitCount(stable);
        return best.hasReply() && count >= Long.bitCount(stableByReply(best)) + MIN_STABLE && staysBehindInStable()
                ? fact(Motif.STABLE, stable, 2, "mistake.stable", line.at(1), count)
                : Optional.empty();
    }

    private Optional<Reason> missesStable() {
        long stable = Areas.madeStable(position, best.move());
        int count = Long.bitCount(stable);
        return count >= Long.bitCount(Areas.madeStable(position, move)) + MIN_STABLE && staysBehindInStable()
                ? fact(Motif.STABLE, stable, 1, "mistake.missed-stable", best.move(), count)
                : Optional.empty();
    }

    private Optional<Reason> givesMoves() {
        int given = Long.bitCount(line.replies());
        int fewer = Long.bitCount(best.replies());
        return fewer > 0 && given >= fewer + MOBILITY_MARGIN && staysBehindInMoves()
                ? fact(
                        Motif.MOBILITY,
                        line.replies() & ~best.replies(),
                        1,
                        "mistake.gives-moves",
                        given,
                        best.move(),
                        fewer)
                : Optional.empty();
    }

    private Optional<Reason> losesMoves() {
        long left = movesAfterReply(line);
        int count = Long.bitCount(left);
        int more = Long.bitCount(movesAfterReply(best));
        return count > 0 && more >= count + MOBILITY_MARGIN && staysBehindInMoves()
                ? fact(Motif.MOBILITY, left, 2, "mistake.loses-moves", line.at(1), count, best.move(), more)
                : Optional.empty();
    }

    private Optional<Reason> opensFrontier() {
        long turned = Areas.turnedFrontier(position, move);
        int count = Long.bitCount(turned);
        int fewer = Long.bitCount(Areas.turnedFrontier(position, best.move()));
        return position.empties() > MIDGAME_EMPTIES && count >= fewer + FRONTIER_MARGIN
                ? fact(Motif.FRONTIER, turned, 1, "mistake.frontier", count, best.move(), fewer)
                : Optional.empty();
    }

    /** The corners that a colour takes in a line, as far as both lines can be compared. */
    private long cornersTaken(Continuation which, DiscColour colour) {

        return Bitboards.CORNERS
                & Areas.empty(position)
                & which.before(Math.min(compared(), which.length())).discs(colour);
    }

    /** How many moves of the two lines can be compared. */
    private int compared() {
        return Math.min(HORIZON, Math.min(reach(line), reach(best)));
    }

    private long cornersLost(Continuation which) {
        return cornersTaken(which, opponent);
    }

    /** The corners won less those lost. A corner that is given up for another is no fault. */
    private int cornerBalance(Continuation which) {
        return Long.bitCount(cornersTaken(which, mover)) - Long.bitCount(cornersLost(which));
    }

    /** Whether the stable discs are not won back further down the lines. */
    private boolean staysBehindInStable() {
        ToIntFunction<Continuation> lead = which -> {
            Position later = which.before(Math.min(compared(), which.length()));
            long stable = StableDiscs.of(later);
            return Long.bitCount(stable & later.discs(mover)) - Long.bitCount(stable & later.discs(opponent));
        };
        return lead.applyAsInt(line) < lead.applyAsInt(best);
    }

    /** Whether the mover's choice of moves, less the opponent's, is smaller over the first two turns of each. */
    private boolean staysBehindInMoves() {
        ToIntFunction<Continuation> lead =
                which -> IntStream.rangeClosed(1, Math.min(MOBILITY_HORIZON, Math.min(line.length(), best.length())))
                        .mapToObj(which::before)
                        .mapToInt(later -> (later.toMove() == mover ? 1 : -1) * Long.bitCount(later.moveMask()))
                        .sum();
        return lead.applyAsInt(line) + MOBILITY_MARGIN <= lead.applyAsInt(best);
    }

    private long emptyCornerBeside(Square square) {
        return Bitboards.around(square.bit()) & Bitboards.CORNERS & Areas.empty(position) & ~square.bit();
    }

    /** How many moves ahead a line says what happens. */
    private static int reach(Continuation which) {
        return which.end().isOver() ? HORIZON : which.length();
    }

    private static long wedgedByReply(Continuation which) {
        return which.hasReply() ? Areas.wedged(which.before(1), which.at(1)) : 0;
    }

    private static long stableByReply(Continuation which) {
        return which.hasReply() ? Areas.madeStable(which.before(1), which.at(1)) : 0;
    }

    private static long movesAfterReply(Continuation which) {
        return which.hasReply() ? which.before(1).play(which.at(1)).moveMask() : 0;
    }
}
