package org.asobiba.testkit.view;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.asobiba.core.text.Text;
import org.asobiba.ui.Sound;

/**
 * What has happened at a {@link FakeTable}, and what its board has asked of it. Each list is oldest first.
 *
 * @param <E> an event
 */
public final class TableLog<E> {
    final List<E> events = new ArrayList<>();
    final List<Text> refusals = new ArrayList<>();
    final List<Text> notices = new ArrayList<>();
    final List<Text> narrations = new ArrayList<>();
    final List<Sound> sounds = new ArrayList<>();
    final List<Restart> restarts = new ArrayList<>();
    OptionalInt cursor = OptionalInt.empty();
    int pauses;

    TableLog() {}

    /** The events of the rules. */
    public List<E> events() {
        return List.copyOf(events);
    }

    /** The reason for each move that the rules refused. */
    public List<Text> refusals() {
        return List.copyOf(refusals);
    }

    /** The lines shown under the status, from the board's describer and from {@link org.asobiba.ui.Table#notice}. */
    public List<Text> notices() {
        return List.copyOf(notices);
    }

    /** The lines for screen readers alone, from the board's describer and from {@link org.asobiba.ui.Table#narrate}. */
    public List<Text> narrations() {
        return List.copyOf(narrations);
    }

    /** The sounds, from the board's describer and from {@link org.asobiba.ui.Table#sound}. */
    public List<Sound> sounds() {
        return List.copyOf(sounds);
    }

    /** The new games that the board asked for. The fake table starts none of them. */
    public List<Restart> restarts() {
        return List.copyOf(restarts);
    }

    /** Where the board last put the keyboard's cursor, if it has. */
    public OptionalInt cursor() {
        return cursor;
    }

    /** How often the board asked for a pause. The fake table plays on. */
    public int pauses() {
        return pauses;
    }

    /**
     * A call of {@code Table.startFrom} or {@code Table.startWith}.
     *
     * @param deal the one that was given, if any
     * @param options the values by key
     */
    public record Restart(Optional<String> deal, Map<String, String> options) {}
}
