package org.asobiba.reversi.school.lessons;

import java.util.function.ToIntFunction;
import org.asobiba.reversi.engine.Solver;
import org.asobiba.reversi.model.board.Bitboards;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.model.board.StableDiscs;
import org.asobiba.reversi.model.openings.Openings;
import org.asobiba.reversi.school.lessons.LessonStep.Goal;
import org.asobiba.reversi.school.reasons.Areas;

/** Works out from a position alone which moves meet a goal. */
final class Goals {
    private final Solver solver = new Solver();

    /** Those of some legal moves that are right. The name is the step's. */
    long met(Goal goal, Position position, long among, String name) {
        ToIntFunction<Square> score = move -> score(goal, position, move, name);
        boolean comparative = goal.name().startsWith("MOST") || goal.name().startsWith("FEWEST");
        int needed =
                comparative ? Square.in(among).stream().mapToInt(score).max().orElseThrow() : 1;
        return Square.in(among).stream()
                .filter(move -> score.applyAsInt(move) >= needed)
                .mapToLong(Square::bit)
                .sum();
    }

    /** The mover's final lead after a move, with perfect play. */
    int exactValue(Position position, Square move) {
        return -solver.solve(position.play(move)).lead();
    }

    /** Whether the side that has just moved can take a corner after every reply, none of which takes one. */
    static boolean forcesCorner(Position after) {
        if (after.moveMask() == 0) {
            return reachesCorner(after.withTurn(after.toMove().opponent()));
        }
        return !reachesCorner(after) && after.legalMoves().stream().allMatch(reply -> reachesCorner(after.play(reply)));
    }

    static boolean reachesCorner(Position position) {
        return (position.moveMask() & Bitboards.CORNERS) != 0;
    }

    /** The lead on the edges of the side that has just moved. */
    static int edgeLead(Position after) {
        return Long.bitCount(after.other() & Bitboards.EDGES) - Long.bitCount(after.own() & Bitboards.EDGES);
    }

    private int score(Goal goal, Position position, Square move, String name) {
        Position after = position.play(move);
        long touchingEmpty = Bitboards.around(~(after.black() | after.white()));
        return switch (goal) {
            case ANY -> 1;
            case MOST_TURNED -> Long.bitCount(position.flips(move));
            case FEWEST_TURNED -> -Long.bitCount(position.flips(move));
            case PASS -> one(after.mustPass());
            case CORNER -> one(move.isIn(Bitboards.CORNERS));
            case KEEP_CORNERS ->
                one(!reachesCorner(after)
                        && after.legalMoves().stream().noneMatch(reply -> forcesCorner(after.play(reply))));
            case WIN_CORNER -> one(forcesCorner(after));
            case MOST_STABLE -> Long.bitCount(StableDiscs.of(after) & after.other());
            case FEWEST_REPLIES -> -after.legalMoves().size();
            case QUIET -> one((position.flips(move) & touchingEmpty) == 0);
            case FEWEST_FRONTIER -> -Long.bitCount(after.other() & touchingEmpty);
            case MOST_EDGE ->
                after.legalMoves().stream()
                        .mapToInt(reply -> -edgeLead(after.play(reply)))
                        .min()
                        .orElse(edgeLead(after));
            case WEDGE -> one(Areas.wedged(position, move) != 0);
            case NO_WEDGE -> one(after.legalMoves().stream().allMatch(reply -> Areas.wedged(after, reply) == 0));
            case WIN -> one(exactValue(position, move) > 0);
            case OPENING ->
                one(Openings.at(after)
                        .filter(opening -> opening.id().equals(name))
                        .isPresent());
        };
    }

    private static int one(boolean met) {
        return met ? 1 : 0;
    }
}
