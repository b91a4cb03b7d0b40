package org.asobiba.reversi.model.classic;

import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;

/**
 * A classic game as it stands. Nothing is secret, so this is both the state and the view.
 *
 * @param whole the moves played, then those that were taken back and can be redone
 * @param played how many of them are on the board
 * @param dealt the line with which the game began, such as the moves of a record
 */
public record ClassicBoard(ClassicSettings settings, Line whole, int played, Assistance assistance, Line dealt) {
    /** The moves that are on the board. */
    public Line line() {
        return whole.first(played);
    }

    /** The discs and the side to move, who has a move unless the game is over. */
    public Position position() {
        return whole.after(played);
    }

    /** Whether the game goes on, with a person to move. */
    public boolean awaitsPerson() {
        return isPersonsTurn(played);
    }

    /** Whether it was set up from a record or a position, and no other move has been played since. */
    public boolean isAsSetUp() {
        return !dealt.equals(Line.STANDARD) && whole.equals(dealt);
    }

    /** Whether this help can be had now. */
    public boolean offers(ClassicMove.Help help) {
        return switch (help) {
            case TAKE_BACK -> earlierTurn().isPresent();
            case REDO -> played < whole.length();
            case HINT -> awaitsPerson();
            case VALUES -> true;
        };
    }

    ClassicBoard after(Square square) {
        // Repeating the move that was taken back keeps the rest for redoing.
        boolean repeats = played < whole.length() && whole.moves().get(played).square() == square;
        return new ClassicBoard(
                settings, repeats ? whole : line().then(square), played + 1, assistance.afterMove(), dealt);
    }

    ClassicBoard after(ClassicMove.Help help) {
        int target = switch (help) {
            case TAKE_BACK -> earlierTurn().orElseThrow();
            case REDO -> laterTurn();
            case HINT, VALUES -> played;
        };
        return new ClassicBoard(settings, whole, target, assistance.after(help), dealt);
    }

    private OptionalInt earlierTurn() {
        return IntStream.iterate(played - 1, count -> count >= 0, count -> count - 1)
                .filter(this::isPersonsTurn)
                .findFirst();
    }

    private int laterTurn() {
        return IntStream.range(played + 1, whole.length())
                .filter(this::isPersonsTurn)
                .findFirst()
                .orElse(whole.length());
    }

    private boolean isPersonsTurn(int count) {
        Position position = whole.after(count);
        return !position.isOver() && settings.people().play(position.toMove());
    }
}
