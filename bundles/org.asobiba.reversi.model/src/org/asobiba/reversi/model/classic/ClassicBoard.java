package org.asobiba.reversi.model.classic;

import java.time.Duration;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;

/**
 * A classic game as it stands. Nothing is secret, so this is both the state and the view.
 *
 * @param whole the moves played, then those that were taken back and can be redone
 * @param played how many of them are on the board
 * @param dealt the line with which the game began, such as an opening
 */
public record ClassicBoard(
        ClassicSettings settings,
        Line whole,
        int played,
        Assistance assistance,
        Line dealt,
        Optional<GameClock> clock) {
    /** The moves that are on the board. */
    public Line line() {
        return whole.first(played);
    }

    /** The discs and the side to move, who has a move unless the game is over. */
    public Position position() {
        return whole.after(played);
    }

    /** The side that has lost on time, if one has. */
    public Optional<DiscColour> outOfTime() {
        DiscColour mover = position().toMove();
        return clock.filter(both -> both.now().of(mover).isZero()).map(both -> mover);
    }

    /** Whether the game has ended, on the board or on time. */
    public boolean isOver() {
        return position().isOver() || outOfTime().isPresent();
    }

    /** Who has won, once the game is over. */
    public Optional<DiscColour> winner() {
        return outOfTime()
                .map(DiscColour::opponent)
                .or(() -> position().leader().filter(leader -> isOver()));
    }

    /** Whether the game goes on, with a person to move. */
    public boolean awaitsPerson() {
        return isPersonsTurn(played) && !isOver();
    }

    /** Whether this help can be had now. */
    public boolean offers(ClassicMove.Help help) {
        return switch (help) {
            case TAKE_BACK -> earlierTurn().isPresent();
            case REDO -> played < whole.length();
            case HINT -> awaitsPerson();
            case VALUES, STUDY -> true;
        };
    }

    ClassicBoard after(Square square) {
        // Repeating the move that was taken back keeps the rest for redoing.
        boolean repeats = played < whole.length() && whole.moves().get(played).square() == square;
        Line line = repeats ? whole : line().then(square);
        Optional<GameClock> pressed =
                clock.map(both -> both.afterMove(position().toMove(), played + 1, line.length()));
        return new ClassicBoard(settings, line, played + 1, assistance.afterMove(), dealt, pressed);
    }

    ClassicBoard after(ClassicMove.Help help) {
        int target = switch (help) {
            case TAKE_BACK -> earlierTurn().orElseThrow();
            case REDO -> laterTurn();
            case HINT, VALUES, STUDY -> played;
        };
        Optional<GameClock> set = target == played ? clock : clock.map(both -> both.atTurn(target));
        return new ClassicBoard(settings, whole, target, assistance.after(help), dealt, set);
    }

    ClassicBoard after(Duration time) {
        return new ClassicBoard(
                settings,
                whole,
                played,
                assistance,
                dealt,
                clock.map(both -> both.running(position().toMove(), time)));
    }

    private OptionalInt earlierTurn() {
        // The moves of a chosen opening stay. Those of a game that was set up by hand can be taken back.
        int first = settings.start().gives(dealt) ? dealt.length() : 0;
        return IntStream.iterate(played - 1, count -> count >= first, count -> count - 1)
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
