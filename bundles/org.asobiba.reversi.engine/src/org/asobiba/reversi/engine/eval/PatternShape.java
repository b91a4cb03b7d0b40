package org.asobiba.reversi.engine.eval;

import java.util.Arrays;

/**
 * A group of squares whose contents have a weight. Each shape is read in four rotations, which share their weights.
 *
 * <p>The contents are a number in base 3, with a digit for each square: 0 for the mover's disc, 1 for none and 2 for
 * the opponent's. Changing sides therefore subtracts the number from the highest one.
 */
public enum PatternShape {
    CORNER_BLOCK("a1 b1 a2 b2 c1 a3 c2 b3 c3"),
    CORNER_ARMS("a5 a4 a3 a2 a1 b2 b1 c1 d1 e1"),
    EDGE_AND_X_SQUARES("b2 a1 b1 c1 d1 e1 f1 g1 h1 g2"),
    EDGE_BLOCK("a1 c1 d1 c2 d2 e2 f2 e1 f1 h1"),
    SECOND_ROW("a2 b2 c2 d2 e2 f2 g2 h2"),
    THIRD_ROW("a3 b3 c3 d3 e3 f3 g3 h3"),
    FOURTH_ROW("a4 b4 c4 d4 e4 f4 g4 h4"),
    DIAGONAL_8("a1 b2 c3 d4 e5 f6 g7 h8"),
    DIAGONAL_7("b1 c2 d3 e4 f5 g6 h7"),
    DIAGONAL_6("c1 d2 e3 f4 g5 h6"),
    DIAGONAL_5("d1 e2 f3 g4 h5"),
    DIAGONAL_4("e1 f2 g3 h4");

    /** How many times each shape lies on the board. */
    public static final int ROTATIONS = 4;

    private final int[] squares;

    PatternShape(String names) {
        squares = Arrays.stream(names.split(" "))
                .mapToInt(name -> name.charAt(0) - 'a' + 8 * (name.charAt(1) - '1'))
                .toArray();
    }

    /** How many different contents the shape can have. */
    int size() {
        return placeValue(squares.length);
    }

    /** What one unit of this square's digit adds to the contents of a rotation: 0 if the square is not in it. */
    int placeValue(int square, int rotation) {
        int digit = digitOf(rotate(square, rotation));
        return digit < 0 ? 0 : placeValue(digit);
    }

    /** For each of the contents, the same discs seen in the mirror that maps the shape on to itself. */
    int[] mirrorImages() {
        int[] mirroredDigits = mirroredDigits();
        int[] images = new int[size()];
        int known = 1;
        for (int digit : mirroredDigits) {
            int place = placeValue(digit);
            for (int contents = known; contents < 3 * known; contents++) {
                images[contents] = images[contents - known] + place;
            }
            known *= 3;
        }
        return images;
    }

    private int[] mirroredDigits() {
        for (int rotation = 0; rotation < ROTATIONS; rotation++) {
            int turns = rotation;
            int[] digits = Arrays.stream(squares)
                    .map(square -> digitOf(rotate(square ^ 7, turns)))
                    .toArray();
            if (Arrays.stream(digits).allMatch(digit -> digit >= 0)) {
                return digits;
            }
        }
        throw new IllegalStateException(this + " has no mirror symmetry");
    }

    private int digitOf(int square) {
        for (int digit = 0; digit < squares.length; digit++) {
            if (squares[digit] == square) {
                return digit;
            }
        }
        return -1;
    }

    private static int rotate(int square, int quarterTurns) {
        return quarterTurns == 0 ? square : rotate(8 * (square % 8) + 7 - square / 8, quarterTurns - 1);
    }

    private static int placeValue(int digit) {
        return digit == 0 ? 1 : 3 * placeValue(digit - 1);
    }
}
