package org.asobiba.concentration.pictures.lists;

import java.util.List;
import java.util.stream.IntStream;

/**
 * One row of a list.
 *
 * @param number from 1, as a spreadsheet would count it
 */
record Row(int number, List<String> cells) {
    String cell(int column) {
        return column < cells.size() ? cells.get(column) : "";
    }

    IntStream filled() {
        return IntStream.range(0, cells.size())
                .filter(column -> !cells.get(column).isBlank());
    }

    /** Whether it has enough cells for a pair. */
    boolean isFull() {
        return filled().count() >= 2;
    }

    String words() {
        return String.join(" / ", filled().mapToObj(this::cell).toList());
    }
}
