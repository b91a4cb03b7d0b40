package org.asobiba.reversi.school.lessons;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;

/**
 * One position of a lesson, and what the learner does there.
 *
 * @param key of its words, such as {@code corners.take}
 * @param lastMoves the move that led here, if the learner has seen it
 * @param marked the squares that its words point at
 */
public record LessonStep(
        String key, Position position, DiscColour learner, List<Square> lastMoves, long marked, Task task) {
    /** What the learner is asked to do, or to watch. */
    public Text question() {
        return Lesson.MESSAGES.text(key);
    }

    /** What is said once it is done. */
    public Text explanation() {
        return Lesson.MESSAGES.text(key + ".right");
    }

    /** What is said after a wrong try. A step that has nothing of its own says what its lesson does. */
    public Text advice() {
        return Lesson.MESSAGES
                .find(key + ".wrong")
                .orElseGet(() -> Lesson.MESSAGES.text(key.substring(0, key.indexOf('.')) + ".wrong"));
    }

    /** What there is to do. */
    public sealed interface Task {}

    /** Watching a line. */
    public record Watch(LessonLine line) implements Task {}

    /**
     * Playing a move.
     *
     * @param goal what makes a move right
     * @param estimated whether the lesson also says that the right moves are the stronger ones, which only an estimate can show
     * @param right a line for each right move
     * @param wrong a line for each other move that may be chosen
     */
    public record Move(Goal goal, boolean estimated, List<LessonLine> right, List<LessonLine> wrong) implements Task {
        /** The moves that may be chosen, which may be fewer than the legal ones. */
        public long choices() {
            return firstMoves(right) | firstMoves(wrong);
        }

        /** The moves that are right. */
        public long rightMoves() {
            return firstMoves(right);
        }

        /** The line that answers one of the {@link #choices}. */
        public LessonLine answerTo(Square move) {
            return Stream.concat(right.stream(), wrong.stream())
                    .filter(line -> line.moves().get(0) == move)
                    .findFirst()
                    .orElseThrow();
        }

        private static long firstMoves(List<LessonLine> lines) {
            return lines.stream().mapToLong(line -> line.moves().get(0).bit()).reduce(0, (some, more) -> some | more);
        }
    }

    /**
     * Pointing at each of some squares.
     *
     * @param refutations for a disc that is not stable, moves that turn it
     */
    public record Find(Target target, long squares, Map<Square, List<Square>> refutations) implements Task {}

    /** What makes a move right. A test works each out from the position. */
    public enum Goal {
        /** Every move is. */
        ANY,
        MOST_TURNED,
        FEWEST_TURNED,
        /** The opponent has to pass. */
        PASS,
        CORNER,
        /** The opponent cannot take a corner next, nor force one with the move after. */
        KEEP_CORNERS,
        /** Whatever the reply, a corner can be taken next. */
        WIN_CORNER,
        MOST_STABLE,
        FEWEST_REPLIES,
        /** No disc that it turns touches an empty square. */
        QUIET,
        FEWEST_FRONTIER,
        /** The largest lead on the edges after the opponent's best reply there. */
        MOST_EDGE,
        /** It lands between two of the opponent's discs on an edge. */
        WEDGE,
        /** The opponent has no wedge in reply. */
        NO_WEDGE,
        /** It wins against perfect play. */
        WIN,
        /** It makes the opening whose id is the step's name. */
        OPENING
    }

    /** What the squares to find are. */
    public enum Target {
        /** Where the side to move may play. */
        MOVES,
        CORNERS,
        X_SQUARES,
        /** Those on the edges beside the marked corners. */
        C_SQUARES,
        /** The learner's stable discs. */
        STABLE,
        /** The learner's discs that touch an empty square. */
        FRONTIER,
        /** The squares of regions with an odd number of empty ones. */
        ODD_REGIONS
    }
}
