package org.asobiba.reversi.school.lessons;

import java.util.List;
import java.util.Map;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;

/**
 * Legal moves with their passes left out, and what a lesson claims of them.
 *
 * @param claims in the order in which they are told, each with the value that the lesson's file gives it
 */
public record LessonLine(Position start, DiscColour learner, List<Square> moves, Map<Measure, String> claims) {
    /** The position after the last move, with the other side to move even if it has to pass. */
    public Position end() {
        Position position = start;
        for (Square move : moves) {
            position = position.passIfForced().play(move);
        }
        return position;
    }

    /** The claims, as sentences. */
    public List<Text> words() {
        return claims.keySet().stream().map(measure -> measure.words(this)).toList();
    }
}
