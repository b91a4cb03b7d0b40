package org.asobiba.reversi.model.board;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Finds discs that no later move can turn. It finds nearly all of them, and never one that is not stable. */
public final class StableDiscs {
    private static final int[][] LINES = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};
    private static final long TOP_EDGE = 0xFF;
    private static final List<Symmetry> TO_TOP_EDGE =
            List.of(Symmetry.IDENTITY, Symmetry.CLOCKWISE, Symmetry.HALF_TURN, Symmetry.ANTICLOCKWISE);

    /** One more than the stable discs of each edge that has been met. Threads that race write the same value. */
    private static final short[] EDGES = new short[1 << 2 * Square.SIDE];

    private StableDiscs() {}

    /** The bitboard of the stable discs of both colours. */
    public static long of(Position position) {
        long stable = 0;
        for (Symmetry turn : TO_TOP_EDGE) {
            long black = turn.apply(position.black()) & TOP_EDGE;
            long white = turn.apply(position.white()) & TOP_EDGE;
            stable |= turn.inverse().apply(onEdge(black, white));
        }
        long before;
        do {
            before = stable;
            for (Square disc : Square.in((position.black() | position.white()) & ~stable)) {
                stable |= isHeld(position, disc, stable) ? disc.bit() : 0;
            }
        } while (stable != before);
        return stable;
    }

    /** A disc on an edge turns only along that edge, so every order of filling its empty squares is tried. */
    private static long onEdge(long black, long white) {
        int key = (int) (black << Square.SIDE | white);
        if (EDGES[key] != 0) {
            return EDGES[key] - 1;
        }
        long stable = black | white;
        for (long empty = TOP_EDGE & ~stable; empty != 0 && stable != 0; empty &= empty - 1) {
            int square = Long.numberOfTrailingZeros(empty);
            long byBlack = Bitboards.flips(black, white, square);
            long byWhite = Bitboards.flips(white, black, square);
            stable &= ~(byBlack | byWhite)
                    & onEdge(black | byBlack | 1L << square, white & ~byBlack)
                    & onEdge(black & ~byWhite, white | byWhite | 1L << square);
        }
        EDGES[key] = (short) (stable + 1);
        return stable;
    }

    /** Whether, on each of its lines, a disc touches the border or a stable disc of its colour, or no move can reach it. */
    private static boolean isHeld(Position position, Square disc, long stable) {
        long own = disc.isIn(position.black()) ? position.black() : position.white();
        long empty = ~(position.black() | position.white());
        for (int[] line : LINES) {
            List<Square> ahead = ray(disc, line[0], line[1]);
            List<Square> behind = ray(disc, -line[0], -line[1]);
            boolean anchored = Stream.of(ahead, behind)
                    .anyMatch(ray -> ray.isEmpty() || ray.get(0).isIn(own & stable));
            boolean reachable = Stream.of(ahead, behind)
                    .anyMatch(ray -> ray.stream()
                            .takeWhile(square -> !square.isIn(stable))
                            .anyMatch(square -> square.isIn(empty)));
            if (!anchored && reachable) {
                return false;
            }
        }
        return true;
    }

    private static List<Square> ray(Square from, int across, int down) {
        List<Square> ray = new ArrayList<>();
        int column = from.column() + across;
        int row = from.row() + down;
        while (column >= 0 && column < Square.SIDE && row >= 0 && row < Square.SIDE) {
            ray.add(Square.at(column, row));
            column += across;
            row += down;
        }
        return ray;
    }
}
