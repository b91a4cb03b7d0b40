package org.example.gomoku.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * The stones on a square board. Its points are cells, numbered along each row from the top left.
 *
 * @param cells one character for each: "x" for black, "o" for white and "." for none
 * @param played the cells in the order in which they were taken
 */
public record Position(int size, String cells, List<Integer> played) {
    public static final int TO_WIN = 5;

    /** Steps across and down: along a row, a column and both diagonals. */
    static final int[][] DIRECTIONS = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};

    private static final String MARKS = "xo";

    public static Position empty(int size) {
        return new Position(size, ".".repeat(size * size), List.of());
    }

    public Optional<Stone> at(int cell) {
        return isFree(cell) ? Optional.empty() : Optional.of(Stone.ofSeat(MARKS.indexOf(cells.charAt(cell))));
    }

    public boolean isFree(int cell) {
        return cells.charAt(cell) == '.';
    }

    public IntStream freeCells() {
        return IntStream.range(0, cells.length()).filter(this::isFree);
    }

    public int middle() {
        return size / 2 * (size + 1);
    }

    public Stone toMove() {
        return Stone.ofSeat(played.size() % 2);
    }

    public OptionalInt lastCell() {
        return played.isEmpty() ? OptionalInt.empty() : OptionalInt.of(played.get(played.size() - 1));
    }

    /** With the next stone on a free cell. */
    public Position with(int cell) {
        List<Integer> longer = new ArrayList<>(played);
        longer.add(cell);
        return new Position(size, marked(cell, MARKS.charAt(toMove().seat())), List.copyOf(longer));
    }

    /** Before the last stone. */
    Position undone() {
        return new Position(size, marked(lastCell().orElseThrow(), '.'), played.subList(0, played.size() - 1));
    }

    /** The five or more in a row that the last stone made, from end to end, or none. */
    public List<Integer> winningLine() {
        return played.isEmpty() ? List.of() : lineThrough(lastCell().orElseThrow(), toMove().other());
    }

    /** A cell as players write it: "a1" is at the bottom left. */
    public String name(int cell) {
        return (char) ('a' + cell % size) + Integer.toString(size - cell / size);
    }

    /** The reverse of {@link #name}. */
    public int cellNamed(String name) {
        if (name.matches("[a-z][1-9][0-9]?")) {
            int column = name.charAt(0) - 'a';
            int row = size - Integer.parseInt(name.substring(1));
            if (column < size && row >= 0) {
                return row * size + column;
            }
        }
        throw new IllegalArgumentException("not a point of the board: " + name);
    }

    private List<Integer> lineThrough(int cell, Stone stone) {
        for (int[] direction : DIRECTIONS) {
            int behind = run(cell, -direction[0], -direction[1], stone);
            int ahead = run(cell, direction[0], direction[1], stone);
            if (behind + 1 + ahead >= TO_WIN) {
                int step = direction[0] + direction[1] * size;
                return IntStream.rangeClosed(-behind, ahead)
                        .mapToObj(count -> cell + count * step)
                        .toList();
            }
        }
        return List.of();
    }

    /** How many stones of a colour follow a cell in one direction. */
    private int run(int cell, int across, int down, Stone stone) {
        int count = 0;
        int x = cell % size + across;
        int y = cell / size + down;
        while (0 <= x && x < size && 0 <= y && y < size && cells.charAt(y * size + x) == MARKS.charAt(stone.seat())) {
            count++;
            x += across;
            y += down;
        }
        return count;
    }

    private String marked(int cell, char mark) {
        return cells.substring(0, cell) + mark + cells.substring(cell + 1);
    }
}
