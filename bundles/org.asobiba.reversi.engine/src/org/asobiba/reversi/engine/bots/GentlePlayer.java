package org.asobiba.reversi.engine.bots;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import org.asobiba.core.Dice;
import org.asobiba.reversi.engine.Engine;
import org.asobiba.reversi.engine.MoveValue;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;

/**
 * Tries to lose to someone who plays anywhere. The engine's worst move would not do, since it is bad only against a good
 * reply. So this takes the move after which the opponent's replies are best for them on average.
 */
final class GentlePlayer {
    /** From this many empty squares on, every line is followed to its end. */
    private static final int EXACT_EMPTIES = 9;

    private final Engine engine;
    private final Dice dice;

    GentlePlayer(Engine engine, Dice dice) {
        this.engine = engine;
        this.dice = dice;
    }

    /** One of the squares in the bitboard {@code allowed}, for the side to move. */
    Optional<Square> choose(Position position, long allowed) {
        Map<Square, Double> leads = new EnumMap<>(Square.class);
        Square.in(allowed).forEach(square -> leads.put(square, opponentsLead(position.play(square))));
        return dice.shuffled(Square.in(allowed)).stream()
                .max(Comparator.comparingDouble(square -> leads.getOrDefault(square, 0.0)));
    }

    /** The lead that the opponent, who is to move, can expect if they pick at random. */
    private double opponentsLead(Position position) {
        if (position.isOver()) {
            return position.officialLead(position.toMove());
        }
        if (position.empties() < EXACT_EMPTIES) {
            return position.mustPass()
                    ? leadAfterWorstMove(position.pass())
                    : position.legalMoves().stream()
                            .mapToDouble(reply -> leadAfterWorstMove(position.play(reply)))
                            .average()
                            .orElseThrow();
        }
        return position.mustPass() ? -meanValue(position.pass()) : meanValue(position);
    }

    /** The opponent's expected lead once this player, who is to move, has done its worst. */
    private double leadAfterWorstMove(Position position) {
        if (position.moveMask() == 0) {
            return opponentsLead(position.withTurn(position.toMove().opponent()));
        }
        return position.legalMoves().stream()
                .mapToDouble(move -> opponentsLead(position.play(move)))
                .max()
                .orElseThrow();
    }

    private double meanValue(Position position) {
        return engine.staticValues(position).stream()
                .mapToDouble(MoveValue::discs)
                .average()
                .orElseThrow();
    }
}
