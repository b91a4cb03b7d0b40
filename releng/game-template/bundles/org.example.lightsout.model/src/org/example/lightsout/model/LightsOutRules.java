package org.example.lightsout.model;

import java.util.List;
import java.util.stream.Collectors;
import org.asobiba.core.Dice;
import org.asobiba.core.Outcome;
import org.asobiba.core.Rules;
import org.asobiba.core.Standing;
import org.asobiba.core.text.Messages;

/** A move is the number of the lantern that is pressed, and so is its event. A deal has "o" for lit and "." for dark. */
public record LightsOutRules(int size, int scramble) implements Rules<Lanterns, Integer, Lanterns, Integer> {
    /** Presses lanterns on a dark board, so that every deal can be solved. */
    @Override
    public String deal(Dice dice) {
        Lanterns board = start(".".repeat(size * size));
        for (int cell : dice.shuffled(board.cells()).subList(0, Math.min(scramble, size * size - 1))) {
            board = board.press(cell);
        }
        String deal = board.lit().stream().map(lit -> lit ? "o" : ".").collect(Collectors.joining());
        return board.litCount() == 0 ? deal(dice) : deal;
    }

    @Override
    public Lanterns start(String deal) {
        if (!deal.matches("[o.]{" + size * size + "}")) {
            throw new IllegalArgumentException("not a deal: " + deal);
        }
        return new Lanterns(size, deal.chars().mapToObj(mark -> mark == 'o').toList(), 0);
    }

    @Override
    public Outcome<Lanterns, Integer> play(Lanterns state, int seat, Integer move) {
        return moves(state, seat).contains(move)
                ? new Outcome.Step<>(state.press(move), List.of(move))
                : new Outcome.Refusal<>(Messages.beside(getClass()).text("refused"));
    }

    @Override
    public Lanterns view(Lanterns state) {
        return state;
    }

    @Override
    public List<Integer> moves(Lanterns view, int seat) {
        return view.litCount() == 0 ? List.of() : view.cells();
    }

    @Override
    public Standing standing(Lanterns state) {
        List<Integer> scores = List.of(state.presses());
        return state.litCount() == 0 ? Standing.wonBy(0, scores) : Standing.playing(scores);
    }

    @Override
    public String format(Integer move) {
        return move.toString();
    }

    @Override
    public Integer parse(String text) {
        return Integer.valueOf(text);
    }
}
