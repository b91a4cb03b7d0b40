package org.asobiba.reversi.model.openings;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.model.board.Symmetry;

/** The named openings. A name belongs to a position, so it holds in any orientation and through transpositions. */
public final class Openings {
    private static final List<Opening> ALL = OpeningFile.lines("named.txt").stream()
            .map(line -> line.split(" "))
            .map(words -> new Opening(words[0], OpeningFile.moves(words[1])))
            .toList();

    private static final Map<Position, Opening> BY_POSITION =
            ALL.stream().collect(Collectors.toMap(opening -> Symmetry.canonical(opening.end()), opening -> opening));

    private Openings() {}

    /** All of them, each followed by those that continue it. */
    public static List<Opening> all() {
        return ALL;
    }

    /** The opening with this {@link Opening#id()}, if there is one. */
    public static Optional<Opening> byId(String id) {
        return ALL.stream().filter(opening -> opening.id().equals(id)).findFirst();
    }

    /** The opening that ends in just this position, if one does. */
    public static Optional<Opening> at(Position position) {
        return Optional.ofNullable(BY_POSITION.get(Symmetry.canonical(position)));
    }

    /** The name of a game so far: the last opening that its legal moves, without passes, have gone through. */
    public static Optional<Opening> of(Position start, List<Square> moves) {
        Position position = start;
        Optional<Opening> last = at(start);
        for (Square move : moves) {
            position = position.passIfForced().play(move);
            Optional<Opening> here = at(position);
            last = here.isPresent() ? here : last;
        }
        return last;
    }
}
