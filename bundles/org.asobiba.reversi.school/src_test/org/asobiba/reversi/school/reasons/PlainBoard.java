package org.asobiba.reversi.school.reasons;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Reversi on an array of letters, sharing no code with the product, to hold its claims against. */
record PlainBoard(String cells) {
    static final List<String> SQUARES = IntStream.range(0, 64)
            .mapToObj(at -> "" + (char) ('a' + at % 8) + (at / 8 + 1))
            .toList();
    static final Set<String> CORNERS = Set.of("a1", "h1", "a8", "h8");

    static char other(char side) {
        return side == 'X' ? 'O' : 'X';
    }

    private static final Map<String, List<String>> NEIGHBOURS =
            SQUARES.stream().collect(Collectors.toMap(square -> square, PlainBoard::findNeighbours));

    static List<String> neighbours(String square) {
        return NEIGHBOURS.get(square);
    }

    private static List<String> findNeighbours(String square) {
        return SQUARES.stream()
                .filter(near -> Math.max(
                                Math.abs(near.charAt(0) - square.charAt(0)),
                                Math.abs(near.charAt(1) - square.charAt(1)))
                        == 1)
                .toList();
    }

    char at(String square) {
        return at(square.charAt(0) - 'a', square.charAt(1) - '1');
    }

    List<String> all(char cell) {
        return SQUARES.stream().filter(square -> at(square) == cell).toList();
    }

    List<String> flips(char side, String square) {
        List<String> flips = new ArrayList<>();
        for (int way = 0; way < 9 && at(square) == '-'; way++) {
            int column = square.charAt(0) - 'a' + way % 3 - 1;
            int row = square.charAt(1) - '1' + way / 3 - 1;
            int kept = flips.size();
            while (at(column, row) == other(side)) {
                flips.add(SQUARES.get(8 * row + column));
                column += way % 3 - 1;
                row += way / 3 - 1;
            }
            if (flips.size() > kept && at(column, row) != side) {
                flips.subList(kept, flips.size()).clear();
            }
        }
        return flips;
    }

    List<String> moves(char side) {
        return all('-').stream()
                .filter(square -> !flips(side, square).isEmpty())
                .toList();
    }

    PlainBoard play(char side, String square) {
        List<String> changed = flips(side, square);
        if (changed.isEmpty()) {
            throw new AssertionError(side + " cannot play " + square);
        }
        changed.add(square);
        char[] next = cells.toCharArray();
        changed.forEach(each -> next[SQUARES.indexOf(each)] = side);
        return new PlainBoard(new String(next));
    }

    boolean touchesEmpty(String square) {
        return neighbours(square).stream().anyMatch(near -> at(near) == '-');
    }

    Set<String> region(String square) {
        List<String> region = new ArrayList<>(List.of(square));
        for (int next = 0; next < region.size(); next++) {
            neighbours(region.get(next)).stream()
                    .filter(near -> at(near) == '-' && !region.contains(near))
                    .forEach(region::add);
        }
        return Set.copyOf(region);
    }

    private char at(int column, int row) {
        return column < 0 || column > 7 || row < 0 || row > 7 ? ' ' : cells.charAt(8 * row + column);
    }
}
