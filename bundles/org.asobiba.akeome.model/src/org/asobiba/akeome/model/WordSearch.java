package org.asobiba.akeome.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Finds words depth first. One from each starting ball, since a word of repeated letters can have millions. */
final class WordSearch {
    private final AkeomeView view;
    private final Predicate<Ball> allowed;
    private final List<Ball> path = new ArrayList<>();

    WordSearch(AkeomeView view, Predicate<Ball> allowed) {
        this.view = view;
        this.allowed = allowed;
    }

    List<List<Ball>> words() {
        List<List<Ball>> words = new ArrayList<>();
        for (Ball first : view.well().balls()) {
            path.clear();
            if (completesThrough(first)) {
                words.add(List.copyOf(path));
            }
        }
        return words;
    }

    private boolean completesThrough(Ball ball) {
        if (!view.fits(ball, path.size()) || path.contains(ball) || !allowed.test(ball)) {
            return false;
        }
        path.add(ball);
        if (path.size() == view.settings().word().length() || completesFrom(ball.place())) {
            return true;
        }
        path.remove(path.size() - 1);
        return false;
    }

    private boolean completesFrom(Place place) {
        for (int row = place.row() + 1; row >= place.row() - 1; row--) {
            for (int column = place.column() - 1; column <= place.column() + 1; column++) {
                Optional<Ball> next = view.well().at(column, row);
                if (next.isPresent() && completesThrough(next.get())) {
                    return true;
                }
            }
        }
        return false;
    }
}
