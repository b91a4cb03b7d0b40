package org.example.gomoku.model;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * A board that a search can change and change back quickly. It counts the stones in every window: five cells in a line. A
 * window is open to a side while the other has no stone in it. Sides are seats.
 */
final class SearchBoard {
    private static final int FIVE = Position.TO_WIN;
    /** What one more stone adds to an open window, by how many it holds. */
    private static final int[] GAIN = {1, 7, 35, 120, 5000, 0};
    /** What an open window is worth, by how many stones it holds. */
    private static final int[] WORTH = {0, 1, 7, 24, 60, 0};

    private final Windows windows;
    private final boolean[] taken;
    /** By side and window: its stones there. */
    private final int[][] stones;
    /** By side and a number of stones: how many open windows hold that many. */
    private final int[][] open = new int[2][FIVE + 1];
    /** By side and cell: the {@link #GAIN} of the open windows through it. */
    private final int[][] gain;
    /** By side, a number of stones and cell: how many open windows through it hold that many. */
    private final int[][][] through;

    SearchBoard(Position position) {
        int cells = position.cells().length();
        windows = Windows.ofSize(position.size());
        taken = new boolean[cells];
        stones = new int[2][windows.cells().length];
        gain = new int[2][cells];
        through = new int[2][FIVE + 1][cells];
        IntStream.range(0, windows.cells().length).forEach(window -> count(window, 1));
        IntStream.range(0, position.played().size())
                .forEach(turn -> put(position.played().get(turn), turn % 2));
    }

    void put(int cell, int side) {
        change(cell, side, 1);
    }

    void lift(int cell, int side) {
        change(cell, side, -1);
    }

    /** Whether a side has an open window with so many stones. With four, it can win at once. */
    boolean has(int side, int count) {
        return open[side][count] > 0;
    }

    /** The free cells of a side's open windows with so many stones. */
    int[] cellsJoining(int side, int count) {
        int[] found = new int[taken.length];
        int length = 0;
        for (int cell = 0; cell < taken.length; cell++) {
            if (through[side][count][cell] > 0 && !taken[cell]) {
                found[length++] = cell;
            }
        }
        return Arrays.copyOf(found, length);
    }

    /** How much a stone on a cell would add to a side's windows. */
    int gain(int side, int cell) {
        return gain[side][cell];
    }

    /** The free cells that do most for a side and against the other, best first. */
    int[] bestCells(int side, int most) {
        int[] cells = new int[most + 1];
        int[] values = new int[most + 1];
        int length = 0;
        for (int cell = 0; cell < taken.length; cell++) {
            if (!taken[cell]) {
                int value = 5 * gain[side][cell] + 4 * gain[1 - side][cell];
                int place = length;
                for (; place > 0 && values[place - 1] < value; place--) {
                    cells[place] = cells[place - 1];
                    values[place] = values[place - 1];
                }
                cells[place] = cell;
                values[place] = value;
                length = Math.min(most, length + 1);
            }
        }
        return Arrays.copyOf(cells, length);
    }

    /** A guess at how well the side to move stands. Its own windows count for more, as it gets to use them first. */
    int estimate(int side) {
        int sum = 0;
        for (int count = 1; count < FIVE; count++) {
            sum += WORTH[count] * (5 * open[side][count] - 4 * open[1 - side][count]);
        }
        return sum;
    }

    private void change(int cell, int side, int by) {
        taken[cell] = by > 0;
        for (int window : windows.through()[cell]) {
            count(window, -1);
            stones[side][window] += by;
            count(window, 1);
        }
    }

    /** Adds a window to all the sums (1), or takes it out of them (-1). */
    private void count(int window, int sign) {
        for (int side = 0; side < 2; side++) {
            if (stones[1 - side][window] == 0) {
                int count = stones[side][window];
                open[side][count] += sign;
                for (int cell : windows.cells()[window]) {
                    gain[side][cell] += sign * GAIN[count];
                    through[side][count][cell] += sign;
                }
            }
        }
    }
}
