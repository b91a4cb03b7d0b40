package org.asobiba.reversi.engine.bots;

import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.asobiba.core.Bot;
import org.asobiba.core.Dice;
import org.asobiba.reversi.engine.Engine;
import org.asobiba.reversi.engine.EngineLevel;
import org.asobiba.reversi.engine.SearchMonitor;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;

/**
 * A computer's way of choosing a square, which serves in either game.
 *
 * @param searches whether it can take longer than a frame
 */
public record Strategy(Chooser chooser, boolean searches) {
    /** Tries to lose. */
    public static final String GENTLE = "gentle";
    /** Turns as many discs as it can, as a beginner does. */
    public static final String GREEDY = "greedy";
    /** Goes by a fixed ranking of the squares. */
    public static final String TABLE = "table";
    /** Makes a search that is short enough for real time. */
    public static final String EXPERT = "expert";
    /** Followed by the number of an {@link EngineLevel}. */
    public static final String LEVEL = "level:";
    /** All the names, as a person is told of them. */
    public static final List<String> NAMES = List.of(GENTLE, GREEDY, TABLE, LEVEL + "N", EXPERT);

    /** The strategy with this name, if there is one. */
    public static Optional<Strategy> named(String name, Dice dice) {
        if (TABLE.equals(name)) {
            return Optional.of(new Strategy(
                    (position, allowed, cap, thinking) -> TablePlayer.choose(position, Square.in(allowed), dice),
                    false));
        }
        if (GREEDY.equals(name)) {
            return Optional.of(
                    new Strategy((position, allowed, cap, thinking) -> mostFlips(position, allowed, dice), false));
        }
        Engine engine = new Engine();
        if (GENTLE.equals(name)) {
            GentlePlayer gentle = new GentlePlayer(engine, dice);
            return Optional.of(
                    new Strategy((position, allowed, cap, thinking) -> gentle.choose(position, allowed), true));
        }
        if (EXPERT.equals(name)) {
            return Optional.of(
                    new Strategy((position, allowed, cap, thinking) -> engine.quickMove(position, allowed), true));
        }
        return Stream.of(EngineLevel.values())
                .filter(level -> name.equals(LEVEL + level.number()))
                .findFirst()
                .map(level -> new Strategy(atLevel(engine, level, dice), true));
    }

    /** A bot that plays by this strategy, given how to read a view and how to make a move of a square. */
    public <M, V, E> Bot<M, V, E> bot(
            Function<V, Position> position,
            ToLongFunction<V> allowed,
            Function<V, Duration> cap,
            Function<Square, M> move) {
        return new Bot<>() {
            @Override
            public Optional<M> choose(V view, Thinking thinking) {
                return chooser.choose(position.apply(view), allowed.applyAsLong(view), cap.apply(view), thinking)
                        .map(move);
            }

            @Override
            public boolean searches() {
                return searches;
            }
        };
    }

    private static Optional<Square> mostFlips(Position position, long allowed, Dice dice) {
        return dice.shuffled(Square.in(allowed)).stream()
                .max(Comparator.comparingInt(square -> Long.bitCount(position.flips(square))));
    }

    private static Chooser atLevel(Engine engine, EngineLevel level, Dice dice) {
        // Levels know only the standard rules, so the quick search stands in when the last-disc rule forbids a move.
        return (position, allowed, cap, thinking) -> engine.choose(
                        position, level, cap, dice, new SearchMonitor(thinking::isCancelled, thinking::progress))
                .filter(square -> square.isIn(allowed))
                .or(() -> engine.quickMove(position, allowed));
    }

    /** The choice itself. */
    @FunctionalInterface
    public interface Chooser {
        /** One of the squares in the bitboard {@code allowed}, for the side to move. The cap limits a level's thinking. */
        Optional<Square> choose(Position position, long allowed, Duration cap, Bot.Thinking thinking);
    }
}
