package org.asobiba.akeome.model;

import java.util.List;

/** What a player can do. Moves name balls, not cells, so a tick between seeing and picking changes nothing. */
public sealed interface AkeomeMove {
    /** Enters a ball: this starts, extends, shortens or breaks the trace. */
    record Link(int ball) implements AkeomeMove {}

    /** Drops the word under way. */
    record LetGo() implements AkeomeMove {}

    /** Traces a whole word in one act, as a bot does. */
    record Spell(List<Integer> balls) implements AkeomeMove {
        /** Copies the ids. */
        public Spell {
            balls = List.copyOf(balls);
        }

        static Spell of(List<Ball> word) {
            return new Spell(word.stream().map(Ball::id).toList());
        }
    }
}
