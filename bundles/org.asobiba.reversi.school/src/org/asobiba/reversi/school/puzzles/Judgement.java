package org.asobiba.reversi.school.puzzles;

import java.util.List;
import java.util.Optional;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.school.reasons.Reason;

/**
 * The answer to a move in a {@link Challenge}.
 *
 * @param line the move itself and those that are then played out, with the passes left out
 * @param words what to say once they have been
 * @param squares the bitboard of the squares to mark, on the board before the move
 */
public record Judgement(Kind kind, List<Square> line, Text words, long squares) {
    /** Copies the line. */
    public Judgement {
        line = List.copyOf(line);
    }

    /** A wrong move, with the reason for it if there is one. Its line is cut to so many moves, or as many as the reason needs, unless hardly any more are left. */
    public static Judgement wrong(List<Square> line, int shown, Text verdict, Optional<Reason> reason) {
        int length = Math.max(shown, reason.map(found -> found.line().size()).orElse(0));
        Text why = reason.map(Reason::words).orElse(Text.NONE);
        return new Judgement(
                Kind.WRONG,
                line.size() <= length + 2 ? line : line.subList(0, length),
                sentences(why, verdict),
                reason.map(Reason::squares).orElse(0L));
    }

    /** Two sentences, either of which may be empty, with the space that their language puts between them. */
    public static Text sentences(Text first, Text second) {
        return locale ->
                Puzzle.MESSAGES.text("sentences", first, second).in(locale).strip();
    }

    /** What happens next. */
    public enum Kind {
        /** The move is right, and the solver moves again where the line ends. */
        GO_ON,
        /** The move is right, and there is no more to do. */
        SOLVED,
        /** The line shows what goes wrong, and the move is then taken back. */
        WRONG
    }
}
