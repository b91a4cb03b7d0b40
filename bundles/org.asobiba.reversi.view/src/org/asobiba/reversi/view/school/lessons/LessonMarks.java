package org.asobiba.reversi.view.school.lessons;

import java.util.List;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.school.lessons.LessonLine;
import org.asobiba.reversi.school.lessons.LessonStep.Target;
import org.asobiba.reversi.school.lessons.Measure;
import org.asobiba.reversi.view.board.ReversiTexts;
import org.asobiba.reversi.view.board.SquareMark;
import org.asobiba.reversi.view.school.ExerciseScreen.Marks;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Lettering;
import org.asobiba.ui.draw.Paint;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;

/** What a lesson draws on the board. Each kind of mark has a shape of its own. */
final class LessonMarks {
    private static final Messages MESSAGES = LessonsSection.MESSAGES;

    private static final Paint SKY = Tint.WHITE.mixed(Tint.CYAN, 0.7);

    private LessonMarks() {}

    /** A ring on squares that the words point at. It is round, as the keyboard's cursor is square. */
    static Marks ringed(long squares) {
        return Marks.on(squares, MESSAGES.text("note.marked"), (surface, box) -> {
            // The dark edge sets it off from a white disc.
            surface.stroke(Shape.oval(box.scaled(0.82)), Tint.NIGHT, 0.14 * box.size());
            surface.stroke(Shape.oval(box.scaled(0.82)), SKY, 0.08 * box.size());
        });
    }

    /** A question mark on each of the moves to choose from. */
    static Marks choices(long squares) {
        return Marks.on(squares, MESSAGES.text("note.choice"), (surface, box) -> {
            surface.fill(Shape.oval(box.scaled(0.58)), SKY);
            surface.write(
                    Text.of("?"),
                    box,
                    Lettering.of(0.42 * box.size(), Tint.BLACK).bold());
        });
    }

    static Marks found(Target target, long squares) {
        return Marks.on(
                squares,
                MESSAGES.text("note.found"),
                target == Target.STABLE ? SquareMark.SHIELD::paint : LessonMarks::tick);
    }

    /** What a line claims, and the order of its moves. */
    static Marks of(LessonLine line) {
        return line.claims().keySet().stream()
                .map(measure -> counted(measure, line))
                .reduce(Marks.NONE, Marks::and)
                .and(numbered(line.moves()));
    }

    /** The order of several moves, for whoever blinked. */
    static Marks numbered(List<Square> moves) {
        Marks marks = Marks.NONE;
        for (Square move : moves.size() > 1 ? moves : List.<Square>of()) {
            int number = moves.indexOf(move) + 1;
            marks = marks.and(Marks.on(move.bit(), MESSAGES.text("note.number", number), (surface, box) -> {
                surface.fill(Shape.oval(box.scaled(0.44)), Tint.ORANGE.mixed(Tint.YELLOW, 0.5));
                surface.write(
                        Text.of(number),
                        box,
                        Lettering.of(0.33 * box.size(), Tint.BLACK).bold());
            }));
        }
        return marks;
    }

    private static Marks counted(Measure measure, LessonLine line) {
        long squares = measure.squares(line);
        return switch (measure) {
            case STABLE -> Marks.on(squares, MESSAGES.text("note.stable"), SquareMark.SHIELD::paint);
            case REPLIES, NEW_REPLIES -> moves(squares, line.learner().opponent());
            case CHOICES -> moves(squares, line.learner());
            // After a reply, some of them may have been turned back.
            case TURNED -> line.moves().size() == 1 ? ringed(squares) : Marks.NONE;
            // With none exposed, the words are about the discs on the inside.
            case EXPOSED -> ringed(squares == 0 ? Measure.TURNED.squares(line) : squares);
            default -> ringed(squares);
        };
    }

    /** Larger than the dots of legal moves, since these are there to be counted. */
    private static Marks moves(long squares, DiscColour colour) {
        return Marks.on(squares, MESSAGES.text("note.move", ReversiTexts.name(colour)), (surface, box) -> {
            surface.fill(Shape.oval(box.scaled(0.42)), Tint.YELLOW);
            surface.fill(Shape.oval(box.scaled(0.32)), colour == DiscColour.BLACK ? Tint.BLACK : Tint.WHITE);
        });
    }

    private static void tick(Surface surface, Box box) {
        surface.fill(Shape.oval(box.scaled(0.54)), Tint.YELLOW);
        surface.stroke(Shape.from(37, 51).lineTo(46, 60).lineTo(63, 41).fitted(box), Tint.BLACK, 0.06 * box.size());
    }
}
