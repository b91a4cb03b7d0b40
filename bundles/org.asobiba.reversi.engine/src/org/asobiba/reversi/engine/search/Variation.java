package org.asobiba.reversi.engine.search;

import java.util.List;
import java.util.Optional;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.model.board.Symmetry;

/**
 * What an analysis has found out about a move so far.
 *
 * @param move the move and its value
 * @param depth how many plies were searched
 * @param line the move and the play expected after it, without passes
 */
public record Variation(ScoredMove move, int depth, List<Square> line) {

    /** The same for another move, if the position is symmetric and that move is this one's image. */
    Optional<Variation> mirroredTo(Square square, Position position) {
        return Symmetry.ALL.stream()
                .filter(symmetry -> symmetry.apply(move.square()) == square
                        && symmetry.apply(position).equals(position))
                .findFirst()
                .map(symmetry -> new Variation(
                        new ScoredMove(square, move.value(), move.exact()),
                        depth,
                        line.stream().map(symmetry::apply).toList()));
    }
}
