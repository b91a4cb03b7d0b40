package org.asobiba.reversi.view.school;

import java.util.List;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.view.board.Diagram;
import org.asobiba.reversi.view.board.DiscArt;
import org.asobiba.reversi.view.board.ReversiTexts;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Lettering;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Spot;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;

/** The School's own pictures. */
public final class SchoolArt {
    private static final Diagram TRAP = new Diagram("-O-X *OOX --X-");
    private static final Shape CAP_TOP =
            Shape.from(50, 8).lineTo(100, 30).lineTo(50, 52).lineTo(0, 30).closed();
    private static final Shape CAP_BAND = Shape.from(22, 36)
            .lineTo(78, 36)
            .lineTo(78, 62)
            .curveTo(64, 74, 36, 74, 22, 62)
            .closed();
    private static final Shape TASSEL = Shape.from(50, 30).lineTo(90, 38).lineTo(90, 62);

    private static final Shape LEFT_PAGE = Shape.from(50, 10)
            .curveTo(36, 0, 18, 0, 4, 4)
            .lineTo(4, 88)
            .curveTo(18, 84, 36, 84, 50, 94)
            .closed();

    private SchoolArt() {}

    /** A piece of the board on the classroom wall, and two discs in scholars' caps. */
    static void paintTile(Surface surface, Box box) {
        surface.fill(box, Tint.PANEL.mixed(Tint.BLUE, 0.2));
        Box scene = box.fit(1.85);
        TRAP.draw(surface, scene.part(0.25, 0.12, 0.5, 0.72));
        paintScholar(surface, scene.part(0.01, 0.36, 0.3, 0.6).fit(1), DiscColour.BLACK, -10);
        paintScholar(surface, scene.part(0.69, 0.36, 0.3, 0.6).fit(1), DiscColour.WHITE, 10);
    }

    /** A disc in a scholar's cap, pointing at a piece of the board. */
    public static void paintTeacher(Surface surface, Box box) {
        Box scene = box.fit(1.5);
        TRAP.draw(surface, scene.part(0.33, 0.06, 0.66, 0.76));
        surface.stroke(Shape.from(26, 78).lineTo(41, 52).fitted(scene), Tint.ORANGE, 0.025 * scene.size());
        paintScholar(surface, scene.part(0, 0.3, 0.42, 0.66).fit(1), DiscColour.WHITE, -8);
    }

    /** An open book, with a diagram on each page. */
    public static void paintBook(Surface surface, Box box) {
        Box book = box.fit(1.5).scaled(0.92);
        surface.fill(Shape.rounded(book.part(0, 0.06, 1, 0.92), 0.05 * book.size()), Tint.BLUE.mixed(Tint.BLACK, 0.2));
        for (Shape page : List.of(LEFT_PAGE, LEFT_PAGE.mapped(spot -> new Spot(100 - spot.x(), spot.y())))) {
            surface.fill(page.fitted(book), Tint.WHITE.mixed(Tint.GOLD, 0.18));
            surface.stroke(page.fitted(book), Tint.WOOD.faded(0.5), 1);
        }
        new Diagram("OX- OXX O--").draw(surface, book.part(0.09, 0.2, 0.35, 0.55));
        new Diagram("OX- XOX --O").draw(surface, book.part(0.56, 0.2, 0.35, 0.55));
    }

    /** A bead for each step, filled if it is done. */
    static void paintProgress(Surface surface, Box box, int done, int steps) {
        double height = 0.42 * box.height();
        for (int step = 0; step < steps; step++) {
            Box place = box.part((double) step / steps, 0.5, 1.0 / steps, 0);
            Shape bead = Shape.rounded(Box.around(place.centre(), place.width() - 0.5 * height, height), height / 2);
            if (step < done) {
                surface.fill(bead, Tint.INDIGO);
            } else {
                surface.stroke(bead, Tint.MUTED.faded(0.6), 1);
            }
        }
    }

    /** Each side's discs, the learner's first, with a ring around the side to move. */
    static void paintCounts(Surface surface, Box box, Position position, DiscColour learner) {
        for (DiscColour colour : DiscColour.values()) {
            Box card = box.part(colour == learner ? 0 : 0.5, 0, 0.5, 1).inset(3);
            double unit = card.height();
            surface.card(card, 0.25 * unit, Tint.PANEL);
            if (colour == position.toMove() && !position.isOver()) {
                surface.stroke(Shape.rounded(card, 0.25 * unit), Tint.INDIGO, 2);
            }
            DiscArt.badge(colour).draw(surface, new Box(card.x(), card.y(), unit, unit).scaled(0.68));
            Box count = new Box(card.right() - 0.95 * unit, card.y(), 0.75 * unit, unit);
            Text name = colour == learner ? SchoolActivity.MESSAGES.text("you") : ReversiTexts.name(colour);
            surface.write(
                    name,
                    new Box(card.x() + unit, card.y(), count.x() - card.x() - unit, unit),
                    Lettering.of(0.38 * unit, Tint.INK).bold().left());
            surface.write(
                    Text.of(position.count(colour)),
                    count,
                    Lettering.of(0.55 * unit, Tint.INK).bold().right());
        }
    }

    private static void paintScholar(Surface surface, Box box, DiscColour colour, double tilt) {
        Box head = box.part(0.1, 0.22, 0.8, 0.8);
        DiscArt.paint(surface, head, colour);
        Tint ink = colour == DiscColour.BLACK ? Tint.WHITE : Tint.BLACK;
        surface.fill(
                Shape.circle(new Spot(37, 53), 3.6)
                        .plus(Shape.circle(new Spot(63, 53), 3.6))
                        .fitted(head),
                ink);
        surface.stroke(Shape.from(40, 66).curveTo(45, 73, 55, 73, 60, 66).fitted(head), ink, 0.03 * head.size());
        Box cap = box.part(0.12, 0, 0.76, 0.66);
        surface.transformed(head.centre(), 1, 1, tilt, () -> {
            surface.fill(CAP_BAND.fitted(cap), Tint.BLUE.mixed(Tint.BLACK, 0.45));
            surface.fill(CAP_TOP.fitted(cap), Tint.BLUE.mixed(Tint.BLACK, 0.2));
            surface.stroke(TASSEL.fitted(cap), Tint.YELLOW, 0.03 * box.size());
            surface.fill(Shape.circle(new Spot(90, 66), 5).fitted(cap), Tint.YELLOW);
        });
    }
}
