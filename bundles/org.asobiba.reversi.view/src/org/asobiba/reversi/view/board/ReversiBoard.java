package org.asobiba.reversi.view.board;

import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.ui.Input;
import org.asobiba.ui.draw.Grid;
import org.asobiba.ui.draw.Surface;

/** A position on show: its discs and their motion, the last moves, refusals, and the squares that are picked. */
public final class ReversiBoard {
    private final Effects effects;
    private final BoardFeedback feedback;
    private final SquareEntry entry;
    private DiscAnimator discs;
    private Position position;
    private List<Square> lastMoves = List.of();

    /** A board at rest. A square is picked by a click, by Space or Enter at the cursor, or by typing its name. */
    public ReversiBoard(Effects effects, Position position, Consumer<Square> picked) {
        this.effects = effects;
        this.position = position;
        discs = new DiscAnimator(effects.animator());
        feedback = new BoardFeedback(effects);
        entry = new SquareEntry(picked, square -> {
            effects.cursor().accept(square.index());
            picked.accept(square);
        });
    }

    /** The position on show. */
    public Position position() {
        return position;
    }

    /**
     * Turns the discs that differ, in a wave from the one that came or went.
     *
     * @param moves those to mark: none, or the latest, or the latest and then the other side's last
     */
    public void show(Position next, List<Square> moves) {
        discs.change(position, next);
        position = next;
        lastMoves = List.copyOf(moves);
    }

    /** Like {@link #show} with no motion, for a position that does not follow from the last. */
    public void jumpTo(Position next, List<Square> moves) {
        discs = new DiscAnimator(effects.animator());
        position = next;
        show(next, moves);
    }

    /** Where refusals and captions are shown. */
    public BoardFeedback feedback() {
        return feedback;
    }

    /** Takes one piece of input. */
    public void handle(Input input, Grid grid) {
        entry.handle(input, grid);
    }

    /** Paints the board, then the caller's marks that lie under the discs, the discs, and the marks that lie over them. */
    public void paint(Surface surface, Grid grid, Runnable underDiscs, Runnable overDiscs) {
        BoardArt.paint(surface, grid);
        entry.paint(surface, grid);
        underDiscs.run();
        discs.paint(surface, grid, position);
        lastMoves.stream().limit(1).forEach(last -> SquareMark.LAST.paint(surface, grid, last.bit()));
        lastMoves.stream()
                .skip(1)
                .filter(discs::isFlat)
                .forEach(earlier -> SquareMark.EARLIER.paint(surface, grid, earlier.bit()));
        overDiscs.run();
        feedback.paint(surface, grid);
    }

    /** Paints a dot on each legal move, and a faint disc on the one under the pointer. */
    public void paintLegalMoves(Surface surface, Grid grid, OptionalInt hover) {
        SquareMark.mayPlay(position.toMove()).paint(surface, grid, position.moveMask());
        DiscArt.paintUnderPointer(surface, grid, hover, position.moveMask(), position.toMove());
    }

    /** A square for screen readers: its name, what is on it, the caller's notes, and whether it is the last move. */
    public Text describe(Square square, Text... notes) {
        Text last = ReversiTexts.lastIf(lastMoves.indexOf(square) == 0);
        return ReversiTexts.cell(
                position,
                square,
                Stream.concat(Stream.of(notes), Stream.of(last)).toArray(Text[]::new));
    }
}
