package org.asobiba.reversi.view.study;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.engine.MoveValue;
import org.asobiba.reversi.engine.ReviewedMove;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.model.board.StableDiscs;
import org.asobiba.reversi.model.play.Placement;
import org.asobiba.reversi.school.reasons.Reason;
import org.asobiba.reversi.study.Analysis;
import org.asobiba.reversi.study.Overlay;
import org.asobiba.reversi.study.StudySession;
import org.asobiba.reversi.study.TrialGame;
import org.asobiba.reversi.view.board.DiscArt;
import org.asobiba.reversi.view.board.ReasonMarks;
import org.asobiba.reversi.view.board.ReversiCanvas;
import org.asobiba.reversi.view.board.ReversiTexts;
import org.asobiba.reversi.view.board.SquareMark;
import org.asobiba.ui.ActivitySite;
import org.asobiba.ui.Input;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Grid;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Spot;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/** Study's board: what is drawn on it besides the discs, and what the mouse does there. */
final class StudyBoard implements ReversiCanvas.Screen {
    private static final Messages MESSAGES = Messages.beside(StudyBoard.class);

    private final StudySession session;
    private final StudyActions actions;
    private final MistakeReasons reasons;
    private final ReversiCanvas canvas;
    private Optional<Grid> cells = Optional.empty();
    private boolean dragging;
    private long stable;

    StudyBoard(
            Composite parent, ActivitySite site, StudySession session, StudyActions actions, MistakeReasons reasons) {
        this.session = session;
        this.actions = actions;
        this.reasons = reasons;
        canvas = new ReversiCanvas(parent, MESSAGES.text("board"), site::sound, this);
        control()
                .addListener(
                        SWT.MouseDown,
                        event -> site.guarded(() -> {
                                    if (event.button == 3) {
                                        squareAt(new Spot(event.x, event.y))
                                                .ifPresent(square -> session.edit(editor -> editor.press(
                                                        square, editor.tool().other())));
                                    }
                                })
                                .run());
        actions.stepByWheel(control());
    }

    Control control() {
        return canvas.cells().control();
    }

    /** Tells of the square under the mouse whenever that may have changed. */
    void onPointer(Consumer<Optional<Square>> pointed) {
        control().addListener(SWT.MouseMove, event -> pointed.accept(squareAt(new Spot(event.x, event.y))));
        control().addListener(SWT.MouseExit, event -> pointed.accept(Optional.empty()));
    }

    /** Only a single step is animated. The discs of a far position would all turn at once, which shows nothing. */
    void update() {
        Position now = session.position();
        Position before = canvas.board().position();
        List<Square> last = session.editor().isPresent() || session.shows(Overlay.NUMBERS)
                ? List.of()
                : session.study().at().last().stream().toList();
        stable = session.shows(Overlay.STABLE) ? StableDiscs.of(now) : 0;
        if (now.equals(before) || Long.bitCount((now.black() | now.white()) ^ (before.black() | before.white())) == 1) {
            canvas.show(now, last);
        } else {
            canvas.jumpTo(now, last);
        }
    }

    @Override
    public void picked(Square square) {
        if (session.editor().isPresent()) {
            session.edit(editor -> editor.press(square, editor.tool()));
            Widgets.announce(control(), ReversiTexts.cell(session.position(), square));
        } else if (takesMoves()) {
            Placement.objectionTo(session.position(), square)
                    .ifPresentOrElse(
                            objection -> {
                                canvas.board().feedback().refuse(square);
                                Widgets.announce(control(), objection);
                            },
                            () -> actions.play(List.of(square)));
        }
    }

    @Override
    public void handle(Input input, Grid grid) {
        if (input instanceof Input.Drag drag && dragging) {
            // A fast drag jumps over squares, and they count too.
            int steps = 1
                    + (int) (4 * drag.from().distanceTo(drag.to()) / grid.box(0).size());
            IntStream.rangeClosed(1, steps)
                    .mapToObj(step -> squareAt(drag.from().toward(drag.to(), (double) step / steps)))
                    .flatMap(Optional::stream)
                    .distinct()
                    .forEach(square -> session.edit(editor -> editor.dragOver(square)));
        } else {
            dragging = input instanceof Input.Press press
                    && session.editor().isPresent()
                    && squareAt(press.at()).isPresent();
        }
    }

    @Override
    public boolean takesKey(int keyCode, int stateMask) {
        return actions.takesKey(keyCode, stateMask);
    }

    @Override
    public void paintUnderDiscs(Surface surface, Grid grid, OptionalInt hover) {
        cells = Optional.of(grid);
        Square.in(stable).forEach(square -> StudyMarks.stable(surface, grid.box(square.index())));
        Position position = session.position();
        session.editor()
                .flatMap(editor -> editor.tool().disc())
                .ifPresent(colour -> DiscArt.paintUnderPointer(
                        surface, grid, hover, ~(position.black() | position.white()), colour));
        if (!takesMoves()) {
            return;
        }
        if (session.analysis().isPresent()) {
            pointedMove(hover).ifPresent(move -> surface.fill(grid.box(move.index()), Tint.WHITE.faded(0.16)));
        } else {
            canvas.board().paintLegalMoves(surface, grid, hover);
        }
        session.mistakeAhead().map(mistake -> mistake.best().square().bit()).ifPresent(better -> {
            SquareMark.BEST.paint(surface, grid, better);
            SquareMark.STAR.paint(surface, grid, session.analysis().isEmpty() ? better : 0);
        });
        List<Square> next = continuations();
        next.forEach(move ->
                StudyMarks.continuation(surface, grid.box(move.index()), position.toMove(), move == next.get(0)));
    }

    @Override
    public void paintOverDiscs(Surface surface, Grid grid, OptionalInt hover) {
        Position position = session.position();
        reasons.current().ifPresent(reason -> {
            // The numbered moves of the reason's line would hide the values.
            if (session.mistakeAhead().isPresent() && session.analysis().isEmpty()) {
                ReasonMarks.paint(surface, grid, position, reason);
            } else {
                ReasonMarks.frame(surface, grid, reason.squares());
            }
        });
        if (session.shows(Overlay.FLIPS)) {
            pointedMove(hover)
                    .ifPresent(move -> Square.in(position.flips(move))
                            .forEach(disc -> StudyMarks.wouldTurn(surface, grid.box(disc.index()), position.toMove())));
        }
        List<Square> numbered = numbered();
        for (int index = 0; index < numbered.size(); index++) {
            Square square = numbered.get(index);
            StudyMarks.number(
                    surface,
                    grid.box(square.index()),
                    index + 1,
                    position.at(square).orElseThrow(),
                    index == numbered.size() - 1);
        }
        session.analysis()
                .ifPresent(analysis -> analysis.moves()
                        .forEach(value -> StudyMarks.value(
                                surface, grid.box(value.square().index()), value, isBest(value, analysis))));
        session.mistakeAhead()
                .filter(any -> session.analysis().isPresent())
                .ifPresent(mistake -> paintCornerStar(
                        surface, grid.box(mistake.best().square().index())));
        session.verdict()
                .filter(ReviewedMove::mistake)
                .ifPresent(mistake -> StudyMarks.badge(
                        surface,
                        grid.box(mistake.played().square().index()),
                        Text.join(
                                " ", List.of(StudyTexts.mark(mistake), ReversiTexts.signed(-mistake.wholeDiscsLost()))),
                        Tint.ORANGE));
    }

    @Override
    public List<Text> notes(Square square) {
        List<Text> notes = new ArrayList<>();
        Position position = session.position();
        if (takesMoves() && position.isLegal(square)) {
            notes.add(ReversiTexts.legalIf(true));
            session.analysis()
                    .ifPresent(analysis -> analysis.moves().stream()
                            .filter(value -> value.square() == square)
                            .forEach(value -> notes.addAll(
                                    List.of(StudyTexts.spoken(value), note(isBest(value, analysis), "note.best")))));
            notes.add(note(continuations().contains(square), "note.continuation"));
            notes.add(note(
                    session.shows(Overlay.FLIPS), "note.turns", StudyTexts.squares(Square.in(position.flips(square)))));
        }
        notes.add(note(numbered().contains(square), "note.number", numbered().indexOf(square) + 1));
        notes.add(note(square.isIn(stable), "note.stable"));
        notes.add(ReasonMarks.note(reasons.current().map(Reason::squares).orElse(0L), square));
        return notes;
    }

    /** The middle of the square is taken by its value. */
    private static void paintCornerStar(Surface surface, Box square) {
        Box corner = Box.around(square.part(0.86, 0.14, 0, 0).centre(), square.size() * 0.8, square.size() * 0.8);
        surface.fill(Shape.oval(corner.scaled(0.5)), Tint.BLACK);
        SquareMark.STAR.paint(surface, corner);
    }

    private boolean takesMoves() {
        return session.editor().isEmpty()
                && !session.position().isOver()
                && session.trial().filter(TrialGame::awaitsComputer).isEmpty();
    }

    private List<Square> continuations() {
        return session.isStudying() ? session.study().node().moves() : List.of();
    }

    private List<Square> numbered() {
        return session.shows(Overlay.NUMBERS) ? session.study().at().moves() : List.of();
    }

    private Optional<Square> pointedMove(OptionalInt hover) {
        return hover.stream()
                .mapToObj(Square::of)
                .filter(square -> takesMoves() && session.position().isLegal(square))
                .findFirst();
    }

    private Optional<Square> squareAt(Spot spot) {
        return cells.flatMap(
                grid -> grid.cellAt(spot).stream().mapToObj(Square::of).findFirst());
    }

    private static boolean isBest(MoveValue value, Analysis analysis) {
        return value.discs() >= analysis.best().discs();
    }

    private static Text note(boolean applies, String key, Object... arguments) {
        return applies ? MESSAGES.text(key, arguments) : Text.NONE;
    }
}
