package org.example.gomoku.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/**
 * Every five cells in a line on a board of one size.
 *
 * @param cells by window
 * @param through by cell: the windows that hold it
 */
record Windows(int[][] cells, int[][] through) {
    private static final Map<Integer, Windows> BY_SIZE = new ConcurrentHashMap<>();

    static Windows ofSize(int size) {
        return BY_SIZE.computeIfAbsent(size, Windows::find);
    }

    private static Windows find(int size) {
        List<int[]> all = new ArrayList<>();
        for (int cell = 0; cell < size * size; cell++) {
            for (int[] direction : Position.DIRECTIONS) {
                int lastX = cell % size + (Position.TO_WIN - 1) * direction[0];
                int lastY = cell / size + (Position.TO_WIN - 1) * direction[1];
                if (lastX < size && 0 <= lastY && lastY < size) {
                    int step = direction[0] + direction[1] * size;
                    all.add(IntStream.iterate(cell, next -> next + step)
                            .limit(Position.TO_WIN)
                            .sorted()
                            .toArray());
                }
            }
        }
        int[][] through = IntStream.range(0, size * size)
                .mapToObj(cell -> IntStream.range(0, all.size())
                        .filter(window -> Arrays.binarySearch(all.get(window), cell) >= 0)
                        .toArray())
                .toArray(int[][]::new);
        return new Windows(all.toArray(int[][]::new), through);
    }
}
