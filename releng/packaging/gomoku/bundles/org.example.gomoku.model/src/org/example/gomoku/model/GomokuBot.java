package org.example.gomoku.model;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.asobiba.core.Bot;
import org.asobiba.core.Dice;

/** The computer player, which also gives the hints. */
public record GomokuBot(Strength strength, Dice dice) implements Bot<Move, PublicState, Event> {
    /** Without a search, a cell's look is blurred by up to so many hundredths. */
    private static final int BLUR = 40;

    private static final int CELLS_WEIGHED = 6;

    @Override
    public Optional<Move> choose(PublicState view, Thinking thinking) {
        return Optional.of(new Move.Place(bestCell(view.position(), thinking)));
    }

    /** So the platform calls {@link #choose} off the UI thread, and cancels it at a pause or a take-back. */
    @Override
    public boolean searches() {
        return strength.depth() > 0;
    }

    /** Its cell for the colour to move, in a game that is not over. */
    public int bestCell(Position position, Thinking thinking) {
        if (position.played().isEmpty()) {
            return position.middle();
        }
        SearchBoard board = new SearchBoard(position);
        int side = position.toMove().seat();
        if (board.has(side, 4)) {
            return board.cellsJoining(side, 4)[0];
        }
        boolean lapse = dice.nextInt(100) < strength.lapses();
        // A four is easier to see than a three, so it takes two lapses to miss one.
        if (board.has(1 - side, 4) && !(lapse && dice.nextInt(100) < strength.lapses())) {
            return board.cellsJoining(1 - side, 4)[0];
        }
        if (searches()) {
            return new Search(board, strength, thinking).bestCell(side, dice);
        }
        return lapse ? wander(position) : bestLooking(board, side);
    }

    private int bestLooking(SearchBoard board, int side) {
        Map<Integer, Integer> looks = new TreeMap<>();
        for (int cell : board.bestCells(side, CELLS_WEIGHED)) {
            looks.put(cell, (board.gain(side, cell) + board.gain(1 - side, cell)) * (100 + dice.nextInt(BLUR)));
        }
        return Collections.max(looks.entrySet(), Map.Entry.comparingByValue()).getKey();
    }

    /** Any free cell as near as can be to its own last stone, or to the only stone there is. */
    private int wander(Position position) {
        List<Integer> played = position.played();
        int home = played.get(Math.max(0, played.size() - 2));
        int size = position.size();
        return Collections.min(
                dice.shuffled(position.freeCells().boxed().toList()),
                Comparator.comparingInt(
                        cell -> Math.max(Math.abs(cell % size - home % size), Math.abs(cell / size - home / size))));
    }
}
