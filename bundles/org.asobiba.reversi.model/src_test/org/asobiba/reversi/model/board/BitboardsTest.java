package org.asobiba.reversi.model.board;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BitboardsTest {
    @Property(tries = 2000, seed = "1")
    void movesAndFlipsAgreeWithAPlainArrayOnAnyBoard(@ForAll long seed) {
        char[][] cells = randomCells(new Random(seed));
        StringBuilder drawing = new StringBuilder();
        for (char[] row : cells) {
            drawing.append(row);
        }
        Position position = Position.of(drawing.toString(), DiscColour.BLACK);
        long moves = 0;
        for (Square square : Square.values()) {
            long flips = plainFlips(cells, square);
            assertThat(position.flips(square)).isEqualTo(flips);
            moves |= flips == 0 ? 0 : square.bit();
        }
        assertThat(position.moveMask()).isEqualTo(moves);
    }

    @ParameterizedTest
    @CsvSource({"0,1", "1,4", "2,12", "3,56", "4,244", "5,1396", "6,8200", "8,390216", "9,3005288", "10,24571056"})
    void perftGivesThePublishedCounts(int plies, long lines) {
        assertThat(Perft.count(Position.START, plies)).isEqualTo(lines);
    }

    @Test
    void neighboursDoNotWrapRoundTheEdge() {
        assertThat(Square.in(Bitboards.around(Square.H1.bit() | Square.A8.bit())))
                .hasToString("[g1, h1, g2, h2, a7, b7, a8, b8]");
    }

    /** The shares of each kind of cell vary, so that long runs and sparse boards both occur. */
    private static char[][] randomCells(Random random) {
        double empty = random.nextDouble() * 0.6;
        double black = random.nextDouble() * 0.7;
        char[][] cells = new char[8][8];
        for (Square square : Square.values()) {
            char disc = random.nextDouble() < black ? 'X' : 'O';
            cells[square.row()][square.column()] = random.nextDouble() < empty ? '-' : disc;
        }
        return cells;
    }

    private static long plainFlips(char[][] cells, Square move) {
        if (cell(cells, move.column(), move.row()) != '-') {
            return 0;
        }
        long flips = 0;
        for (int across = -1; across <= 1; across++) {
            for (int down = -1; down <= 1; down++) {
                long run = 0;
                int column = move.column() + across;
                int row = move.row() + down;
                while (cell(cells, column, row) == 'O') {
                    run |= Square.at(column, row).bit();
                    column += across;
                    row += down;
                }
                flips |= cell(cells, column, row) == 'X' ? run : 0;
            }
        }
        return flips;
    }

    private static char cell(char[][] cells, int column, int row) {
        return column < 0 || column > 7 || row < 0 || row > 7 ? ' ' : cells[row][column];
    }
}
