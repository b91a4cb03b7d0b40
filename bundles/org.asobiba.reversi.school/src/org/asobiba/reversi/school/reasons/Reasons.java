package org.asobiba.reversi.school.reasons;

import java.util.List;
import java.util.Optional;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;

/**
 * Explains moves from the position and the best line, with no search, so it may be called on the UI thread.
 *
 * <p>A line starts with the move to explain and leaves passes out. It may be that move alone, but most reasons for a
 * mistake need the reply, and some need eight moves. {@link LineFinder} makes such lines.
 */
public final class Reasons {
    static final Messages MESSAGES = Messages.beside(Reasons.class);

    private Reasons() {}

    /** Why the first move of the best line is good. */
    public static Reason forHint(Position position, List<Square> bestLine) {
        return new HintExplainer(new Continuation(position, bestLine)).reason();
    }

    /** Why the first move of one line is worse than that of the best. Both go on with the best play for each side. */
    public static Reason forMistake(Position position, List<Square> playedLine, List<Square> bestLine) {
        return new MistakeExplainer(new Continuation(position, playedLine), new Continuation(position, bestLine))
                .reason();
    }

    /** The same for somebody who will try again, if there is a fact that does not give the best move away. */
    public static Optional<Reason> forWrongTry(Position position, List<Square> playedLine, List<Square> bestLine) {
        return new MistakeExplainer(new Continuation(position, playedLine), new Continuation(position, bestLine))
                .withoutAnswer();
    }

    /** "Black" or "White". */
    public static Text name(DiscColour colour) {
        return MESSAGES.text(colour == DiscColour.BLACK ? "black" : "white");
    }
}
