package org.example.gomoku.model;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Positions for tests. */
final class Boards {
    static final int SIZE = 9;

    private Boards() {}

    /** The top rows of a board. Black and white take turns, each in reading order, and capitals come last. */
    static Position of(String... rows) {
        String marks = String.join("", rows);
        List<List<Integer>> sides = List.of(cellsOf(marks, 'x'), cellsOf(marks, 'o'));
        Position position = Position.empty(SIZE);
        for (int turn = 0; turn < sides.get(0).size() + sides.get(1).size(); turn++) {
            position = position.with(sides.get(turn % 2).get(turn / 2));
        }
        return position;
    }

    private static List<Integer> cellsOf(String marks, char mark) {
        return IntStream.range(0, marks.length())
                .filter(cell -> Character.toLowerCase(marks.charAt(cell)) == mark)
                .boxed()
                .sorted(Comparator.comparing(cell -> marks.charAt(cell) != mark))
                .toList();
    }
}
