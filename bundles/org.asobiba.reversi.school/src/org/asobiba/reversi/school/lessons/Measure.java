package org.asobiba.reversi.school.lessons;

import java.util.Map;
import java.util.Optional;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.model.board.Bitboards;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.model.board.StableDiscs;
import org.asobiba.reversi.model.openings.Opening;
import org.asobiba.reversi.model.openings.Openings;
import org.asobiba.reversi.school.reasons.Areas;

/** Something that can be counted at the end of a lesson's line, and shown on the board. */
public enum Measure {
    /** The discs that the first move turns. */
    TURNED,
    /** Those of them that then touch an empty square. */
    EXPOSED,
    /** Of the first move's disc and those that it turns, the ones that the other side has at the end. */
    TURNED_BACK,
    /** The discs that were the learner's after the first move, and are the opponent's at the end. */
    ANSWERED,
    CORNERS_WON,
    CORNERS_LOST,
    /** The corners on which the learner could play. */
    OPEN_CORNERS,
    /** The learner's stable discs. */
    STABLE,
    /** The learner's discs that touch an empty square. */
    FRONTIER,
    /** The learner's discs on the edges. */
    EDGE,
    /** The opponent's moves. */
    REPLIES,
    /** Those of them that were not there at the start. */
    NEW_REPLIES,
    /** The learner's moves. */
    CHOICES,
    /** The last disc, if it is the opponent's and lies between two of the learner's on an edge. */
    WEDGED,
    /** The learner's discs less the opponent's, in a game that is over. */
    LEAD,
    /** The id of the opening. */
    OPENING;

    /** The squares that it counts. */
    public long squares(LessonLine line) {
        Position start = line.start();
        Position end = line.end();
        long own = end.discs(line.learner());
        long other = end.discs(line.learner().opponent());
        long touchingEmpty = Bitboards.around(~(own | other));
        Square first = line.moves().get(0);
        long turned = start.passIfForced().flips(first);
        return switch (this) {
            case TURNED -> turned;
            case EXPOSED -> turned & touchingEmpty;
            case TURNED_BACK ->
                (turned | first.bit()) & end.discs(start.passIfForced().toMove().opponent());
            case ANSWERED -> other & start.passIfForced().play(first).discs(line.learner());
            case CORNERS_WON -> own & Bitboards.CORNERS & ~start.discs(line.learner());
            case CORNERS_LOST ->
                other & Bitboards.CORNERS & ~start.discs(line.learner().opponent());
            case OPEN_CORNERS -> Bitboards.moves(own, other) & Bitboards.CORNERS;
            case STABLE -> own & StableDiscs.of(end);
            case FRONTIER -> own & touchingEmpty;
            case EDGE -> own & Bitboards.EDGES;
            case REPLIES -> Bitboards.moves(other, own);
            case NEW_REPLIES ->
                Bitboards.moves(other, own)
                        & ~start.withTurn(line.learner().opponent()).moveMask();
            case CHOICES -> Bitboards.moves(own, other);
            case WEDGED -> lastIfWedge(line) & other;
            case LEAD, OPENING -> 0;
        };
    }

    /** Its value, as a lesson's file writes it. A game that goes on has no lead, and most have no name. */
    Optional<String> value(LessonLine line) {
        return switch (this) {
            case LEAD ->
                Optional.of(String.valueOf(lead(line)))
                        .filter(lead -> line.end().isOver());
            case OPENING -> Openings.at(line.end()).map(Opening::id);
            default -> Optional.of(String.valueOf(Long.bitCount(squares(line))));
        };
    }

    Text words(LessonLine line) {
        Position end = line.end();
        String key = "measure." + LessonReader.wordFor(this);
        return switch (this) {
            case LEAD ->
                Lesson.MESSAGES.text(
                        key,
                        Integer.signum(lead(line)),
                        end.count(line.learner()),
                        end.count(line.learner().opponent()));
            case OPENING ->
                Lesson.MESSAGES.text(key, Openings.at(end).orElseThrow().name());
            default -> Lesson.MESSAGES.text(key, Long.bitCount(squares(line)));
        };
    }

    private static int lead(LessonLine line) {
        return line.end().count(line.learner())
                - line.end().count(line.learner().opponent());
    }

    private static long lastIfWedge(LessonLine line) {
        int last = line.moves().size() - 1;
        Position before =
                new LessonLine(line.start(), line.learner(), line.moves().subList(0, last), Map.of()).end();
        Square move = line.moves().get(last);
        return Areas.wedged(before.passIfForced(), move) == 0 ? 0 : move.bit();
    }
}
