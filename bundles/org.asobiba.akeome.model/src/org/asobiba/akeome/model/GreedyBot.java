package org.asobiba.akeome.model;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.asobiba.core.Bot;

/** Traces a word whenever there is one, and of several the highest, since the sweep takes the low balls anyway. */
public final class GreedyBot implements Bot<AkeomeMove, AkeomeView, AkeomeEvent> {
    @Override
    public Optional<AkeomeMove> choose(AkeomeView view, Thinking thinking) {
        return view.words().stream()
                .min(Comparator.comparingInt(GreedyBot::depth))
                .map(AkeomeMove.Spell::of);
    }

    private static int depth(List<Ball> word) {
        return word.stream().mapToInt(ball -> ball.place().row()).sum();
    }
}
