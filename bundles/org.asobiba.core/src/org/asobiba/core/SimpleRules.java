package org.asobiba.core;

import java.util.List;
import java.util.Locale;
import org.asobiba.core.text.Messages;

/**
 * The rules of a game with no secrets and no clock. The state is its own view, each move is its own event, and a move is
 * refused unless it is among the {@link #legalMoves}. As in all {@link Rules}, every method is pure, and states and
 * moves compare by value. A record of the options' values makes a good implementation.
 *
 * <p>Write {@link #start}, {@link #legalMoves}, {@link #after}, {@link #standing} and {@link #parse}. The game is then a
 * {@code Game<M, S, M>}.
 *
 * @param <S> the state, which everyone may see
 * @param <M> a move
 */
public interface SimpleRules<S, M> extends Rules<S, M, S, M> {
    /** The moves among which a seat can choose: none if it is not its turn. It is not asked once the game is over. */
    List<M> legalMoves(S state, int seat);

    /** The state after one of the seat's {@link #legalMoves}. */
    S after(S state, int seat, M move);

    /** The word {@code standard}, which suits a game that always begins alike. Override it to shuffle or roll. */
    @Override
    default String deal(Dice dice) {
        return "standard";
    }

    @Override
    default Outcome<S, M> play(S state, int seat, M move) {
        return moves(state, seat).contains(move)
                ? new Outcome.Step<>(after(state, seat, move), List.of(move))
                : new Outcome.Refusal<>(Messages.beside(SimpleRules.class).text("not-allowed"));
    }

    @Override
    default S view(S state) {
        return state;
    }

    @Override
    default List<M> moves(S view, int seat) {
        return standing(view).isOver() ? List.of() : legalMoves(view, seat);
    }

    /** The move's {@code toString()} in lower case, which suits a number or an enum. Override it for a record. */
    @Override
    default String format(M move) {
        return String.valueOf(move).toLowerCase(Locale.ROOT);
    }

    /** False: the board stays in sight when the player turns to something else. */
    @Override
    default boolean needsAttention() {
        return false;
    }
}
