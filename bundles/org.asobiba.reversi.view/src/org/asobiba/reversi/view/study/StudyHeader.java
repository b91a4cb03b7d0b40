package org.asobiba.reversi.view.study;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.records.RecordDetails;
import org.asobiba.reversi.study.Analysis;
import org.asobiba.reversi.study.GameReview;
import org.asobiba.reversi.study.StudySession;
import org.asobiba.reversi.view.board.ReversiTexts;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Lettering;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Spot;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/** The top of the side panel: the players, the opening's name, and the engine's value, depth and best line. */
final class StudyHeader {
    /** Its height, in sizes of its text. */
    static final double HEIGHT = 6.6;

    private static final Messages MESSAGES = Messages.beside(StudyHeader.class);
    private static final double CARDS = 2.7;
    private static final double MOVE_WIDTH = 2.3;

    private final StudySession session;
    private final Canvas canvas;
    private Text notice = Text.NONE;
    private Optional<Square> pointed = Optional.empty();

    StudyHeader(Composite parent, StudySession session, StudyActions actions) {
        this.session = session;
        canvas = Widgets.picture(parent, this::paint);
        Widgets.name(canvas, this::words);
        actions.onClick(canvas, spot -> {
            List<Square> line = shownLine();
            IntStream.range(0, line.size())
                    .filter(index -> moveBox(index).contains(spot))
                    .findFirst()
                    .ifPresent(index -> actions.play(line.subList(0, index + 1)));
        });
    }

    Control control() {
        return canvas;
    }

    /** Shows some words in place of the best line, until they are replaced. */
    void setNotice(Text words) {
        notice = words;
        canvas.redraw();
    }

    /** Shows the line after this move in place of the best, if it is a legal one. */
    void setPointed(Optional<Square> square) {
        if (!square.equals(pointed)) {
            pointed = square;
            canvas.redraw();
        }
    }

    /** All that it shows, for screen readers. */
    Text words() {
        Position position = session.position();
        return Text.join(
                ". ",
                List.of(
                        Text.of(details().players()),
                        ReversiTexts.counts(position.count(DiscColour.BLACK), position.count(DiscColour.WHITE)),
                        status(),
                        opening(),
                        session.analysis()
                                .map(analysis -> StudyTexts.outlook(position.toMove(), analysis))
                                .orElse(Text.NONE)));
    }

    private void paint(Surface surface, Box box) {
        double unit = unit();
        double half = box.width() / 2;
        surface.fill(box, Tint.PAPER);
        paintPlayer(surface, new Box(0, 0, half, CARDS * unit).inset(2), DiscColour.BLACK);
        paintPlayer(surface, new Box(half, 0, half, CARDS * unit).inset(2), DiscColour.WHITE);
        Box card = new Box(0, CARDS * unit, box.width(), box.height() - CARDS * unit).inset(2);
        surface.fill(Shape.rounded(card, unit * 0.5), Tint.PANEL);
        surface.stroke(Shape.rounded(card.inset(0.5), unit * 0.5), Tint.LINE, 1);
        Lettering plain = Lettering.of(unit * 0.95, Tint.INK).left();
        Box first = new Box(unit * 0.6, (CARDS + 0.35) * unit, box.width() - unit * 1.2, unit * 1.6);
        Box second = first.moved(0, first.height());
        if (surface.widthOf(notice, plain) > second.width()) {
            BoxedText.paint(
                    surface,
                    new Box(first.x(), first.y(), first.width(), 2 * first.height()),
                    unit * 0.95,
                    Text.NONE,
                    notice);
            return;
        }
        paintOutlook(surface, first);
        if (!notice.get().isEmpty()) {
            surface.write(notice, second, Lettering.of(unit * 0.95, Tint.INDIGO).left());
        } else {
            paintBestLine(surface);
        }
    }

    private void paintPlayer(Surface surface, Box card, DiscColour colour) {
        double unit = unit();
        Position position = session.position();
        boolean toMove = position.toMove() == colour
                && (!position.isOver() || session.editor().isPresent());
        surface.fill(Shape.rounded(card, unit * 0.5), Tint.PANEL);
        surface.stroke(
                Shape.rounded(card.inset(toMove ? 1 : 0.5), unit * 0.5),
                toMove ? Tint.INDIGO : Tint.LINE,
                toMove ? 2.5 : 1);
        Box disc = Box.around(new Spot(card.x() + unit * 1.35, card.centre().y()), unit * 1.9, unit * 1.9);
        StudyMarks.dot(surface, disc, colour);
        surface.write(
                Text.of(position.count(colour)),
                disc,
                Lettering.of(unit * 1.05, colour == DiscColour.BLACK ? Tint.WHITE : Tint.BLACK)
                        .bold());
        Box words =
                new Box(disc.right() + unit * 0.4, card.y(), card.right() - disc.right() - unit * 0.8, card.height());
        Lettering name = Lettering.of(unit, Tint.INK).bold().left();
        GameReview review = session.study().review();
        if (!session.isStudying() || review.verdicts().isEmpty()) {
            surface.write(nameOf(colour), words, name);
            return;
        }
        Text loss = MESSAGES.text("total", review.totalLoss(colour));
        surface.write(nameOf(colour), words.part(0, 0.06, 1, 0.48), name);
        surface.write(
                loss,
                words.part(0, 0.52, 1, 0.4),
                Lettering.of(unit * 0.82, Tint.MUTED).left());
    }

    /** The value or the status on the left, and the opening's name in the room that is left. */
    private void paintOutlook(Surface surface, Box row) {
        double unit = unit();
        Optional<Analysis> analysis = session.analysis();
        Text lead = analysis.map(known -> StudyTexts.lead(session.position().toMove(), known.best()))
                .orElseGet(this::status);
        Lettering bold = Lettering.of(unit * 1.05, Tint.INK).bold().left();
        Lettering small = Lettering.of(unit * 0.85, Tint.MUTED).left();
        surface.write(lead, row, bold);
        double x = row.x() + surface.widthOf(lead, bold) + unit * 0.6;
        Text depth = analysis.map(StudyTexts::depth).orElse(Text.NONE);
        surface.write(depth, new Box(x, row.y(), Math.max(0, row.right() - x), row.height()), small);
        x += surface.widthOf(depth, small) + unit * 0.6;
        if (row.right() - x > 3 * unit) {
            surface.write(
                    opening(),
                    new Box(x, row.y(), row.right() - x, row.height()),
                    Lettering.of(unit * 0.95, Tint.INDIGO).bold().right());
        }
    }

    private void paintBestLine(Surface surface) {
        List<Square> line = shownLine();
        Position position = session.position();
        for (int index = 0; index < line.size(); index++) {
            boolean black = position.toMove() == DiscColour.BLACK;
            Shape chip = Shape.rounded(moveBox(index).inset(1.5), unit() * 0.35);
            surface.fill(chip, black ? Tint.BLACK : Tint.WHITE);
            surface.stroke(chip, Tint.MUTED, 1);
            surface.write(
                    Text.of(line.get(index)),
                    moveBox(index),
                    Lettering.of(unit() * 0.9, black ? Tint.WHITE : Tint.BLACK));
            position = position.play(line.get(index)).passIfForced();
        }
    }

    private List<Square> shownLine() {
        int room = (int) Math.max(0, (canvas.getSize().x / unit() - 1) / MOVE_WIDTH);
        return session.analysis().filter(any -> notice.get().isEmpty()).stream()
                .flatMap(analysis -> pointed.flatMap(analysis::lineAfter).orElseGet(analysis::bestLine).stream())
                .limit(room)
                .toList();
    }

    private Box moveBox(int index) {
        double unit = unit();
        return new Box((0.5 + index * MOVE_WIDTH) * unit, (CARDS + 1.95) * unit, MOVE_WIDTH * unit, 1.6 * unit);
    }

    private Text status() {
        Position position = session.position();
        return position.isOver() && session.editor().isEmpty()
                ? StudyTexts.result(position)
                : MESSAGES.text("to-move", ReversiTexts.name(position.toMove()));
    }

    private Text opening() {
        return session.editor().isPresent() ? Text.NONE : StudyTexts.opening(session.study());
    }

    private Text nameOf(DiscColour colour) {
        return session.trial()
                .map(game -> game.person() == colour ? MESSAGES.text("you") : TrialLevels.name(game.level()))
                .orElseGet(() -> StudyTexts.player(details(), colour));
    }

    private RecordDetails details() {
        return session.isStudying() ? session.study().tree().details() : RecordDetails.NONE;
    }

    private double unit() {
        return Math.max(1, canvas.getSize().y / HEIGHT);
    }
}
