package org.example.lightsout.model;

import java.util.List;
import java.util.stream.IntStream;
import org.asobiba.core.Dice;
import org.asobiba.core.SimpleRules;
import org.asobiba.core.Standing;

/** The rules at one size. A move is the number of the cell that is pressed, counted along the rows. */
public record LightsOutRules(int size, int scramble) implements SimpleRules<LightsOutRules.State, Integer> {
    /** A game as it stands. Each cell is "o" for lit or "." for dark, which is also how a deal is written. */
    public record State(int size, String cells, int presses) {}

    /** Presses cells on a dark board, so that every deal can be solved. */
    @Override
    public String deal(Dice dice) {
        State state = start(".".repeat(size * size));
        for (int cell : dice.shuffled(legalMoves(state, 0)).subList(0, Math.min(scramble, size * size - 1))) {
            state = after(state, 0, cell);
        }
        return state.cells().contains("o") ? state.cells() : deal(dice);
    }

    @Override
    public State start(String deal) {
        if (!deal.matches("[o.]{" + size * size + "}")) {
            throw new IllegalArgumentException("not a deal: " + deal);
        }
        return new State(size, deal, 0);
    }

    @Override
    public List<Integer> legalMoves(State state, int seat) {
        return IntStream.range(0, size * size).boxed().toList();
    }

    @Override
    public State after(State state, int seat, Integer pressed) {
        char[] cells = state.cells().toCharArray();
        for (int cell = 0; cell < cells.length; cell++) {
            if (Math.abs(pressed / size - cell / size) + Math.abs(pressed % size - cell % size) <= 1) {
                cells[cell] = cells[cell] == 'o' ? '.' : 'o';
            }
        }
        return new State(size, new String(cells), state.presses() + 1);
    }

    @Override
    public Standing standing(State state) {
        List<Integer> scores = List.of(state.presses());
        return state.cells().contains("o") ? Standing.playing(scores) : Standing.wonBy(0, scores);
    }

    @Override
    public Integer parse(String text) {
        return Integer.valueOf(text);
    }
}
