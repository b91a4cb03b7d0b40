package org.asobiba.reversi.preferences;

import java.time.Duration;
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
import org.asobiba.reversi.model.play.TablePlayer;

/**
 * A computer's way of choosing a square, which serves in either game.
 *
 * @param searches whether it can take longer than a frame
 */
record Strategy(Chooser chooser, boolean searches) {
    static final String TABLE = "table";
    static final String EXPERT = "expert";
    static final String LEVEL = "level:";
    static final List<String> NAMES = List.of(TABLE, LEVEL + "N", EXPERT);

    /** The strategy with this name, if there is one. The cap limits a level's thinking. */
    static Optional<Strategy> named(String name, Duration cap, Dice dice) {
        if (TABLE.equals(name)) {
            return Optional.of(new Strategy(
                    (position, allowed, thinking) -> TablePlayer.choose(position, Square.in(allowed), dice), false));
        }
        Engine engine = new Engine();
        if (EXPERT.equals(name)) {
            return Optional.of(
                    new Strategy((position, allowed, thinking) -> engine.quickMove(position, allowed), true));
        }
        return Stream.of(EngineLevel.values())
                .filter(level -> name.equals(LEVEL + level.number()))
                .findFirst()
                .map(level -> new Strategy(atLevel(engine, level, cap, dice), true));
    }

    /** A bot that puts each view to this strategy. */
    <M, V, E> Bot<M, V, E> bot(Function<V, Position> position, ToLongFunction<V> allowed, Function<Square, M> move) {
        return new Bot<>() {
            @Override
            public Optional<M> choose(V view, Thinking thinking) {
                return chooser.choose(position.apply(view), allowed.applyAsLong(view), thinking)
                        .map(move);
            }

            @Override
            public boolean searches() {
                return searches;
            }
        };
    }

    private static Chooser atLevel(Engine engine, EngineLevel level, Duration cap, Dice dice) {
        // Levels know only the standard rules, so the quick search stands in when the last-disc rule forbids a move.
        return (position, allowed, thinking) -> engine.choose(
                        position, level, cap, dice, new SearchMonitor(thinking::isCancelled, thinking::progress))
                .filter(square -> square.isIn(allowed))
                .or(() -> engine.quickMove(position, allowed));
    }

    @FunctionalInterface
    interface Chooser {
        /** One of the squares in the bitboard {@code allowed}, for the side to move. */
        Optional<Square> choose(Position position, long allowed, Bot.Thinking thinking);
    }
}
