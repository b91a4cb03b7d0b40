package org.asobiba.reversi.model.board;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A square of the board. Columns a to h run left to right, and rows 1 to 8 top to bottom. */
public enum Square {
    A1,
    B1,
    C1,
    D1,
    E1,
    F1,
    G1,
    H1,
    A2,
    B2,
    C2,
    D2,
    E2,
    F2,
    G2,
    H2,
    A3,
    B3,
    C3,
    D3,
    E3,
    F3,
    G3,
    H3,
    A4,
    B4,
    C4,
    D4,
    E4,
    F4,
    G4,
    H4,
    A5,
    B5,
    C5,
    D5,
    E5,
    F5,
    G5,
    H5,
    A6,
    B6,
    C6,
    D6,
    E6,
    F6,
    G6,
    H6,
    A7,
    B7,
    C7,
    D7,
    E7,
    F7,
    G7,
    H7,
    A8,
    B8,
    C8,
    D8,
    E8,
    F8,
    G8,
    H8;

    /** How many columns there are, and how many rows. */
    public static final int SIDE = 8;

    private static final List<Square> ALL = List.of(values());

    /** The square with this {@link #index()}. */
    public static Square of(int index) {
        return ALL.get(index);
    }

    /** The square in this column and row, both counted from 0. */
    public static Square at(int column, int row) {
        if (!exists(column, row)) {
            throw new IllegalArgumentException("No square in column " + column + ", row " + row);
        }
        return of(SIDE * row + column);
    }

    /** The square with a name such as {@code d3} or {@code D3}, if there is one. */
    public static Optional<Square> parse(String name) {
        if (name.length() != 2) {
            return Optional.empty();
        }
        int column = Character.toLowerCase(name.charAt(0)) - 'a';
        int row = name.charAt(1) - '1';
        return exists(column, row) ? Optional.of(at(column, row)) : Optional.empty();
    }

    /** The squares of a bitboard, from a1 to h8. */
    public static List<Square> in(long bitboard) {
        List<Square> squares = new ArrayList<>();
        for (long rest = bitboard; rest != 0; rest &= rest - 1) {
            squares.add(of(Long.numberOfTrailingZeros(rest)));
        }
        return List.copyOf(squares);
    }

    /** 0 for a1, 7 for h1 and 63 for h8. */
    public int index() {
        return ordinal();
    }

    /** 0 for column a. */
    public int column() {
        return ordinal() % SIDE;
    }

    /** 0 for row 1. */
    public int row() {
        return ordinal() / SIDE;
    }

    /** The bitboard of this square alone. */
    public long bit() {
        return 1L << ordinal();
    }

    /** Whether a bitboard holds this square. */
    public boolean isIn(long bitboard) {
        return (bitboard & bit()) != 0;
    }

    /** The name in lower case, as in {@code d3}. */
    @Override
    public String toString() {
        return (char) ('a' + column()) + Integer.toString(row() + 1);
    }

    private static boolean exists(int column, int row) {
        return column >= 0 && column < SIDE && row >= 0 && row < SIDE;
    }
}
