package org.asobiba.reversi.engine.eval;

import java.util.List;
import java.util.stream.Stream;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.model.board.Symmetry;

/**
 * A group of squares whose contents have weights, as it is seen from the corner a1.
 *
 * <p>The contents are a number with a digit for each square. For discs it is in base 3: 0 for the mover's disc, 1 for
 * none and 2 for the opponent's, so changing sides subtracts the number from the highest one. For moves it is in base 2.
 */
enum PatternShape {
    CORNER_BLOCK(3, "a1 b1 a2 b2 c1 a3 c2 b3 c3"),
    EDGE_BLOCK(3, "a1 b1 a2 b2 c1 c2 d1 d2"),
    EDGE(3, "a1 b1 c1 d1 e1 f1 g1 h1"),
    SECOND_ROW(3, "a2 b2 c2 d2 e2 f2 g2 h2"),
    THIRD_ROW(3, "a3 b3 c3 d3 e3 f3 g3 h3"),
    FOURTH_ROW(3, "a4 b4 c4 d4 e4 f4 g4 h4"),
    LONG_DIAGONAL(3, "a1 b2 c3 d4 e5 f6 g7 h8"),
    SECOND_DIAGONAL(3, "b1 c2 d3 e4 f5 g6 h7"),
    SHORT_DIAGONALS(3, "d1 c2 b3 a4 e1 d2 c3 b4 a5"),
    // The rows are in the order in which one shift gathers them from a bitboard.
    OWN_MOVES(2, "a1 b1 c1 d1 a3 b3 c3 d3 a2 b2 c2 d2 a4 b4 c4"),
    OTHER_MOVES(2, "a1 b1 c1 d1 a3 b3 c3 d3 a2 b2 c2 d2 a4 b4 c4");

    private final int base;
    private final List<Square> squares;

    PatternShape(int base, String names) {
        this.base = base;
        squares = Stream.of(names.split(" "))
                .map(name -> Square.parse(name).orElseThrow())
                .toList();
    }

    /** How many different contents the shape can have. */
    int size() {
        return placeValue(squares.size());
    }

    /** What one unit of this square's digit adds to the contents: 0 if the square is not in the shape. */
    int placeValue(Square square) {
        int digit = squares.indexOf(square);
        return digit < 0 ? 0 : placeValue(digit);
    }

    /** Whether the mirror along a1–h8 maps the shape on to itself. */
    boolean isSymmetric() {
        return squares.stream().allMatch(square -> squares.contains(Symmetry.DIAGONAL.apply(square)));
    }

    /** For each of a symmetric shape's contents, the same contents seen in that mirror. */
    int[] mirrorImages() {
        int[] images = new int[size()];
        int known = 1;
        for (Square square : squares) {
            int place = placeValue(Symmetry.DIAGONAL.apply(square));
            for (int contents = known; contents < base * known; contents++) {
                images[contents] = images[contents - known] + place;
            }
            known *= base;
        }
        return images;
    }

    private int placeValue(int digit) {
        return digit == 0 ? 1 : base * placeValue(digit - 1);
    }
}
