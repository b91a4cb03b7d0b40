package org.asobiba.reversi.model.board;

import java.util.List;

/** The eight ways to turn or mirror the board, none of which changes what a position is worth. */
public enum Symmetry {
    // In an ordinal, 1 swaps left and right, 2 swaps top and bottom, and 4 first swaps rows with columns.
    IDENTITY,
    MIRROR_LEFT_RIGHT,
    MIRROR_TOP_BOTTOM,
    HALF_TURN,
    /** The mirror along a1–h8. */
    DIAGONAL,
    CLOCKWISE,
    ANTICLOCKWISE,
    /** The mirror along h1–a8. */
    ANTIDIAGONAL;

    /** All eight, the identity first. */
    public static final List<Symmetry> ALL = List.of(values());

    /** The four that leave the starting position as it is, and so turn a game into another legal game. */
    public static final List<Symmetry> OF_START = List.of(IDENTITY, HALF_TURN, DIAGONAL, ANTIDIAGONAL);

    /** The one form that a position shares with all its images. */
    public static Position canonical(Position position) {
        return toCanonical(position).apply(position);
    }

    /** The first symmetry that gives a position's {@link #canonical} form. */
    public static Symmetry toCanonical(Position position) {
        Symmetry least = IDENTITY;
        long leastBlack = position.black();
        for (Symmetry symmetry : ALL) {
            long black = symmetry.apply(position.black());
            if (black < leastBlack
                    || black == leastBlack && symmetry.apply(position.white()) < least.apply(position.white())) {
                least = symmetry;
                leastBlack = black;
            }
        }
        return least;
    }

    /** Where the squares of a bitboard go. */
    public long apply(long squares) {
        long moved = (ordinal() & 4) == 0 ? squares : transpose(squares);
        moved = (ordinal() & 1) == 0 ? moved : Long.reverseBytes(Long.reverse(moved));
        return (ordinal() & 2) == 0 ? moved : Long.reverseBytes(moved);
    }

    /** Where a square goes. */
    public Square apply(Square square) {
        return Square.of(Long.numberOfTrailingZeros(apply(square.bit())));
    }

    /** The image of a position, with the same side to move. */
    public Position apply(Position position) {
        return new Position(apply(position.black()), apply(position.white()), position.toMove());
    }

    /** The symmetry that undoes this one. */
    public Symmetry inverse() {
        return switch (this) {
            case CLOCKWISE -> ANTICLOCKWISE;
            case ANTICLOCKWISE -> CLOCKWISE;
            default -> this;
        };
    }

    /** This symmetry followed by another. */
    public Symmetry then(Symmetry next) {
        // b1 has eight different images, so it tells the symmetries apart.
        Square image = next.apply(apply(Square.B1));
        return ALL.stream()
                .filter(both -> both.apply(Square.B1) == image)
                .findFirst()
                .orElseThrow();
    }

    private static long transpose(long squares) {
        return swap(swap(swap(squares, 0x00AA_00AA_00AA_00AAL, 7), 0x0000_CCCC_0000_CCCCL, 14), 0xF0F0_F0F0L, 28);
    }

    /** Exchanges the bits of {@code mask} with those that are {@code distance} higher. */
    private static long swap(long bits, long mask, int distance) {
        long differing = (bits ^ bits >>> distance) & mask;
        return bits ^ differing ^ differing << distance;
    }
}
