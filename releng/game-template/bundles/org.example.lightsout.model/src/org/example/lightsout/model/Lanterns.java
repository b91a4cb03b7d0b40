package org.example.lightsout.model;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A square of lanterns, numbered along its rows. Nothing is hidden, so this is both the state and the view. */
public record Lanterns(int size, List<Boolean> lit, int presses) {
    public List<Integer> cells() {
        return IntStream.range(0, lit.size()).boxed().toList();
    }

    /** The lanterns that a press switches: itself and its neighbours. */
    public List<Integer> reach(int pressed) {
        return cells().stream()
                .filter(cell -> Math.abs(pressed / size - cell / size) + Math.abs(pressed % size - cell % size) <= 1)
                .toList();
    }

    public int litCount() {
        return (int) lit.stream().filter(on -> on).count();
    }

    Lanterns press(int pressed) {
        List<Boolean> after = new ArrayList<>(lit);
        reach(pressed).forEach(cell -> after.set(cell, !lit.get(cell)));
        return new Lanterns(size, List.copyOf(after), presses + 1);
    }
}
