package org.asobiba.reversi.view.study;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.DoubleSupplier;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.engine.ReviewedMove;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.records.MovePath;
import org.asobiba.reversi.records.RecordDetails;
import org.asobiba.reversi.records.Termination;
import org.asobiba.reversi.study.ScoreSheet;
import org.asobiba.reversi.study.Study;
import org.asobiba.reversi.study.StudySession;
import org.asobiba.reversi.view.board.ReversiTexts;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Lettering;
import org.asobiba.ui.draw.Paint;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Spot;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.ScrollBar;

/** The moves of a study, with their variations, comments and losses. Only the rows in view are painted. */
final class ScoreSheetView {
    private static final Messages MESSAGES = Messages.beside(ScoreSheetView.class);
    private static final double ROW_EMS = 1.36;
    private static final int MIN_ROW = 19;
    private static final double CELL_EMS = 4.7;

    /** So much of a comment is more than any row can show. */
    private static final int COMMENT_SHOWN = 160;

    private final StudySession session;
    private final Composite frame;
    private final Canvas canvas;
    private final ScrollBar bar;
    private final DoubleSupplier em;
    private Study shown = Study.EMPTY;
    private ScoreSheet sheet = new ScoreSheet(shown.tree(), 2);

    ScoreSheetView(Composite parent, StudySession session, StudyActions actions, DoubleSupplier em) {
        this.session = session;
        this.em = em;
        // A canvas as tall as a large tree would pass the system's limit on a window's size.
        frame = new Composite(parent, SWT.V_SCROLL | SWT.NO_FOCUS);
        canvas = Widgets.picture(frame, this::paint);
        bar = Objects.requireNonNull(frame.getVerticalBar());
        Widgets.name(
                canvas,
                () -> MESSAGES.text(
                        "sheet", StudyTexts.squares(session.study().line().moves())));
        frame.addListener(SWT.Resize, event -> {
            canvas.setBounds(frame.getClientArea());
            setOut();
            follow();
        });
        bar.addListener(SWT.Selection, event -> canvas.redraw());
        canvas.addListener(SWT.MouseVerticalWheel, event -> {
            event.doit = false;
            bar.setSelection(bar.getSelection() - Integer.signum(event.count) * 2);
            canvas.redraw();
        });
        actions.onClick(canvas, this::choose);
        canvas.addListener(SWT.MenuDetect, event -> {
            if (session.isStudying()) {
                Point at = canvas.toControl(event.x, event.y);
                choose(new Spot(at.x, at.y));
                actions.showMenu(canvas, actions::moveChoices);
            }
        });
    }

    Control control() {
        return frame;
    }

    void update() {
        Study before = shown;
        shown = session.study();
        if (shown.equals(before)) {
            return;
        }
        if (!shown.tree().equals(before.tree())) {
            setOut();
        }
        if (!shown.at().equals(before.at()) || !shown.tree().equals(before.tree())) {
            follow();
        }
        canvas.redraw();
    }

    private void choose(Spot spot) {
        int row = bar.getSelection() + (int) (spot.y() / rowHeight()) - 1;
        Optional<MovePath> path = row < 0
                ? Optional.of(MovePath.ROOT)
                : sheet.at(row, (int) Math.floor((spot.x() - margin()) / cellWidth()));
        path.filter(any -> session.isStudying()).ifPresent(place -> session.change(study -> study.goTo(place)));
    }

    /** The columns come in pairs, so that each holds one colour's moves until somebody passes. */
    private void setOut() {
        sheet = new ScoreSheet(
                shown.tree(), 2 * (int) Math.max(1, canvas.getSize().x / (2 * CELL_EMS * em.getAsDouble())));
        int page = rowsInView();
        bar.setValues(bar.getSelection(), 0, Math.max(page, sheet.rows().size() + 1), page, 1, page);
    }

    /** Scrolls as little as shows the move on the board, and a row on each side of it. */
    private void follow() {
        int row = shown.at().isRoot() ? 0 : sheet.rowOf(shown.at()) + 1;
        int spare = rowsInView() > 3 ? 1 : 0;
        bar.setSelection(Math.max(row + spare + 1 - rowsInView(), Math.min(bar.getSelection(), row - spare)));
    }

    private void paint(Surface surface, Box box) {
        surface.fill(box, Tint.PANEL);
        int top = bar.getSelection();
        for (int row = top; row <= Math.min(sheet.rows().size(), top + rowsInView()); row++) {
            Box strip = new Box(0, (row - top) * rowHeight(), box.width(), rowHeight());
            if (row == 0) {
                paintStart(surface, strip);
            } else {
                paintRow(surface, strip, sheet.rows().get(row - 1));
            }
        }
        surface.stroke(Shape.rounded(box.inset(0.5), 0), Tint.LINE, 1);
        if (sheet.rows().isEmpty() && session.isStudying()) {
            surface.paragraph(
                    MESSAGES.text("sheet.empty"),
                    box.inset(rowHeight() * 0.5).moved(0, rowHeight()),
                    Lettering.of(em.getAsDouble() * 0.92, Tint.MUTED).left());
        }
    }

    private void paintStart(Surface surface, Box strip) {
        RecordDetails details = shown.tree().details();
        Text words = Text.join(
                " · ",
                List.of(
                        MESSAGES.text("start"),
                        Text.of(details.event()),
                        Text.of(details.date()),
                        details.termination().map(Termination::text).orElse(Text.NONE)));
        boolean current = shown.at().isRoot();
        if (current) {
            surface.fill(Shape.rounded(strip.inset(2), 4), Tint.INDIGO);
        }
        surface.write(
                words,
                inner(strip),
                Lettering.of(em.getAsDouble() * 0.88, current ? Tint.PANEL : Tint.MUTED)
                        .left());
    }

    private void paintRow(Surface surface, Box strip, ScoreSheet.Row row) {
        if (row.depth() > 0) {
            surface.fill(strip, Tint.PANEL.mixed(Tint.INDIGO, Math.min(0.22, 0.03 + 0.06 * row.depth())));
            for (int level = 0; level < Math.min(3, row.depth()); level++) {
                surface.fill(new Box(1 + 3 * level, strip.y(), 2, strip.height()), Tint.INDIGO);
            }
        }
        if (row instanceof ScoreSheet.Moves moves) {
            if (moves.beginsVariation()) {
                surface.fill(new Box(0, strip.y(), strip.width(), 1), Tint.INDIGO.faded(0.45));
            }
            moves.cells()
                    .forEach(cell -> paintMove(
                            surface,
                            new Box(
                                    margin() + sheet.columnOf(cell.path()) * cellWidth(),
                                    strip.y(),
                                    cellWidth(),
                                    strip.height()),
                            cell,
                            row.depth() == 0));
        } else if (row instanceof ScoreSheet.Comment comment) {
            String about = comment.path()
                    .last()
                    .map(move -> comment.path().length() + ". " + move + ": ")
                    .orElse("");
            surface.write(
                    Text.of(fitted(
                            surface, about + comment.words(), inner(strip).width())),
                    inner(strip),
                    commentLettering());
        }
    }

    /** Cut short here, since the surface would first make it too small to read. */
    private String fitted(Surface surface, String words, double width) {
        int[] letters =
                words.replace('\n', ' ').codePoints().limit(COMMENT_SHOWN).toArray();
        String all = new String(letters, 0, letters.length);
        double wanted = surface.widthOf(Text.of(all), commentLettering());
        return wanted <= width
                ? all
                : new String(letters, 0, (int) Math.max(0, letters.length * width / wanted - 2)) + "…";
    }

    private void paintMove(Surface surface, Box box, ScoreSheet.Cell cell, boolean main) {
        double size = Math.min(em.getAsDouble(), box.width() / 5.2);
        boolean current = cell.path().equals(shown.at());
        Paint ink = current ? Tint.PANEL : Tint.INK;
        if (current) {
            surface.fill(Shape.rounded(box.inset(1), 4), Tint.INDIGO);
        }
        Box number = Box.around(new Spot(box.x() + size * 0.85, box.centre().y()), size * 1.3, size * 1.3);
        StudyMarks.dot(surface, number, cell.mover());
        surface.write(
                Text.of(cell.path().length()),
                number,
                Lettering.of(size * 0.74, cell.mover() == DiscColour.BLACK ? Tint.WHITE : Tint.BLACK));
        Optional<ReviewedMove> loss =
                shown.review().verdict(cell.path()).filter(verdict -> verdict.wholeDiscsLost() > 0);
        Box tail = new Box(box.x() + size * 3.2, box.y() + 2, size * 1.9, box.height() - 4);
        Lettering name = Lettering.of(size, ink).left();
        surface.write(
                Text.of(cell.path().last().orElseThrow() + cell.glyph().symbol()),
                new Box(number.right() + size * 0.2, box.y(), size * (loss.isPresent() ? 1.55 : 3.3), box.height()),
                main ? name.bold() : name);
        loss.ifPresent(verdict -> {
            Text figure = ReversiTexts.signed(-verdict.wholeDiscsLost());
            if (verdict.mistake()) {
                surface.fill(Shape.rounded(tail, size * 0.4), Tint.ORANGE);
                surface.write(
                        figure, tail, Lettering.of(size * 0.85, Tint.BLACK).bold());
            } else {
                surface.write(figure, tail, Lettering.of(size * 0.85, current ? ink : Tint.MUTED));
            }
        });
    }

    private Lettering commentLettering() {
        return Lettering.of(em.getAsDouble() * 0.9, Tint.INDIGO).left();
    }

    private Box inner(Box strip) {
        return new Box(margin() + 3, strip.y(), strip.width() - 2 * margin() - 3, strip.height());
    }

    private double margin() {
        return em.getAsDouble() * 0.5;
    }

    private double cellWidth() {
        return Math.max(1, (canvas.getSize().x - margin() - 2) / sheet.columns());
    }

    private double rowHeight() {
        return Math.max(MIN_ROW, Math.round(ROW_EMS * em.getAsDouble()));
    }

    private int rowsInView() {
        return (int) Math.max(1, canvas.getSize().y / rowHeight());
    }
}
