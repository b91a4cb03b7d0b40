package org.asobiba.akeome.model;

import java.util.List;

/** What can be seen to happen. */
public sealed interface AkeomeEvent {
    /** A wave put these balls in the top row. */
    record WaveCame(List<Ball> balls, boolean inDanger) implements AkeomeEvent {}

    /** The trace grew or shrank, and now ends at this position of the word. */
    record Linked(Ball ball, int position) implements AkeomeEvent {}

    /** The player dropped the trace. */
    record Dropped() implements AkeomeEvent {}

    /** The trace through these balls met a wrong one, or one of them turned gold. */
    record Broke(List<Ball> balls) implements AkeomeEvent {}

    /** A word turned into these gold balls, which makes so many words in all. */
    record WordMade(List<Ball> balls, int years) implements AkeomeEvent {}

    /** These balls, shown as they were before, turned into 祝. */
    record Swept(List<Ball> balls) implements AkeomeEvent {}

    /** These gold balls left the well. */
    record Vanished(List<Ball> balls) implements AkeomeEvent {}

    /** A wave found the top row taken. */
    record Overflowed() implements AkeomeEvent {}
}
