package org.asobiba.reversi.model.board;

import java.util.List;
import java.util.Optional;

/**
 * The discs on the board and the side to move. A pass is a step of its own: see {@link #passIfForced()}.
 *
 * @param black the bitboard of Black's discs
 * @param white the bitboard of White's discs
 * @param toMove whose turn it is
 */
public record Position(long black, long white, DiscColour toMove) {
    /** The standard start: White on d4 and e5, and Black to move. */
    public static final Position START =
            new Position(Square.E4.bit() | Square.D5.bit(), Square.D4.bit() | Square.E5.bit(), DiscColour.BLACK);

    private static final char EMPTY = '-';

    /** Refuses a square with two discs. */
    public Position {
        if ((black & white) != 0) {
            throw new IllegalArgumentException("Both colours are on " + Square.in(black & white));
        }
    }

    /** Reads 64 cells from a1 to h8: {@code X} is black, {@code O} white and {@code -} empty. Space is ignored. */
    public static Position of(String drawing, DiscColour toMove) {
        String cells = drawing.replaceAll("\\s", "");
        if (!cells.matches("[XO-]{64}")) {
            throw new IllegalArgumentException("A board is 64 cells, each X, O or -: " + cells);
        }
        return new Position(cellsOf(cells, DiscColour.BLACK), cellsOf(cells, DiscColour.WHITE), toMove);
    }

    /** The bitboard of one colour's discs. */
    public long discs(DiscColour colour) {
        return colour == DiscColour.BLACK ? black : white;
    }

    /** The bitboard of the mover's discs. */
    public long own() {
        return discs(toMove);
    }

    /** The bitboard of the discs of the mover's opponent. */
    public long other() {
        return discs(toMove.opponent());
    }

    /** The disc on a square, if there is one. */
    public Optional<DiscColour> at(Square square) {
        if (square.isIn(black)) {
            return Optional.of(DiscColour.BLACK);
        }
        return square.isIn(white) ? Optional.of(DiscColour.WHITE) : Optional.empty();
    }

    /** How many discs a colour has on the board. */
    public int count(DiscColour colour) {
        return Long.bitCount(discs(colour));
    }

    /** How many squares are empty. */
    public int empties() {
        return Bitboards.empties(black, white);
    }

    /** The bitboard of the mover's legal moves. */
    public long moveMask() {
        return Bitboards.moves(own(), other());
    }

    /** The mover's legal moves, from a1 to h8. */
    public List<Square> legalMoves() {
        return Square.in(moveMask());
    }

    /** Whether the mover may play on this square. */
    public boolean isLegal(Square square) {
        return square.isIn(moveMask());
    }

    /** The bitboard of the discs that this move turns over: none if it is illegal. */
    public long flips(Square square) {
        return square.isIn(black | white) ? 0 : Bitboards.flips(own(), other(), square.index());
    }

    /** The position after a legal move, with the opponent to move even if they must pass. */
    public Position play(Square square) {
        long flips = flips(square);
        if (flips == 0) {
            throw new IllegalArgumentException(toMove + " cannot play " + square);
        }
        long mine = own() | flips | square.bit();
        long theirs = other() & ~flips;
        return toMove == DiscColour.BLACK
                ? new Position(mine, theirs, DiscColour.WHITE)
                : new Position(theirs, mine, DiscColour.BLACK);
    }

    /** Whether the mover has no move while the opponent has one. */
    public boolean mustPass() {
        return moveMask() == 0 && !isOver();
    }

    /** The position after a forced pass. */
    public Position pass() {
        if (!mustPass()) {
            throw new IllegalStateException(toMove + " may not pass");
        }
        return withTurn(toMove.opponent());
    }

    /** The position after a pass if the mover must pass, or else this one. */
    public Position passIfForced() {
        return mustPass() ? pass() : this;
    }

    /** The same discs with this colour to move, for games without turns. */
    public Position withTurn(DiscColour colour) {
        return new Position(black, white, colour);
    }

    /** Whether neither side can move. */
    public boolean isOver() {
        return Bitboards.moves(black, white) == 0 && Bitboards.moves(white, black) == 0;
    }

    /** The colour with more discs, if either has. */
    public Optional<DiscColour> leader() {
        int lead = officialLead(DiscColour.BLACK);
        return lead == 0 ? Optional.empty() : Optional.of(lead > 0 ? DiscColour.BLACK : DiscColour.WHITE);
    }

    /** A colour's score if the game ended here: empty squares go to the winner, and are shared in a draw. */
    public int officialCount(DiscColour colour) {
        return (Bitboards.SQUARES + officialLead(colour)) / 2;
    }

    /** A colour's {@link #officialCount} less its opponent's. */
    public int officialLead(DiscColour colour) {
        return Bitboards.finalLead(discs(colour), discs(colour.opponent()));
    }

    /** The 64 cells on one line, as {@link #of} reads them. */
    public String cells() {
        StringBuilder cells = new StringBuilder();
        for (Square square : Square.values()) {
            cells.append(at(square).map(DiscColour::symbol).orElse(EMPTY));
        }
        return cells.toString();
    }

    /** The board as eight lines of eight cells, each line ended. */
    public String drawing() {
        return cells().replaceAll(".{8}", "$0\n");
    }

    @Override
    public String toString() {
        return cells() + ' ' + toMove.symbol();
    }

    private static long cellsOf(String cells, DiscColour colour) {
        long discs = 0;
        for (Square square : Square.values()) {
            if (cells.charAt(square.index()) == colour.symbol()) {
                discs |= square.bit();
            }
        }
        return discs;
    }
}
