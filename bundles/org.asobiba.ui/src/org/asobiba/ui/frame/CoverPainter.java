package org.asobiba.ui.frame;

import org.asobiba.core.text.Text;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Lettering;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Spot;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;

/** Draws what lies over a board. */
final class CoverPainter {
    private CoverPainter() {}

    static void curtain(Surface surface, Box area, Cover.Curtain curtain, double em, boolean focused) {
        surface.fill(Shape.rounded(area.inset(em * 0.5), em), Tint.SUNKEN);
        double width = Math.min(area.width() - 3 * em, 30 * em);
        Lettering body = Lettering.of(em, Tint.INK);
        double bodyHeight = surface.heightOf(curtain.body(), width - 3 * em, body);
        double wordsHeight = bodyHeight + 9 * em;
        double pictureHeight = Math.max(0, Math.min((width - em) / 2, area.height() - wordsHeight - 3.5 * em));
        Box card = Box.around(area.centre(), width, pictureHeight + wordsHeight + em / 2);
        surface.card(card, em, Tint.PANEL);
        Box picture = new Box(card.x() + em / 2, card.y() + em / 2, width - em, pictureHeight);
        new RoundedPicture(curtain.picture(), curtain.picture(), picture.width() / 50).draw(surface, picture);
        Box headline = new Box(card.x() + 1.5 * em, picture.bottom() + 0.6 * em, width - 3 * em, 3 * em);
        surface.write(
                curtain.words(), headline, Lettering.of(1.7 * em, Tint.INK).bold());
        surface.paragraph(curtain.body(), headline.moved(0, 3.2 * em), body);
        Box button = Box.around(new Spot(card.centre().x(), card.bottom() - 2.7 * em), 13 * em, 2.8 * em);
        surface.fill(Shape.rounded(button, 1.4 * em), Tint.INDIGO);
        Lettering label = Lettering.of(1.1 * em, Tint.PANEL).bold();
        double words = Math.min(9 * em, surface.widthOf(curtain.actionName(), label) + 2);
        Box icon = new Box(button.centre().x() - words / 2 - em, button.y() + 0.65 * em, 1.5 * em, 1.5 * em);
        curtain.icon().in(Tint.PANEL).draw(surface, icon);
        surface.write(
                curtain.actionName(), new Box(icon.right() + 0.5 * em, button.y(), words, button.height()), label);
        if (focused) {
            surface.stroke(Shape.rounded(button.inset(-3), 1.4 * em + 3), Tint.INDIGO, 2);
        }
    }

    static void brokenCard(Surface surface, Box box) {
        Box card = box.fit(0.72).scaled(0.7);
        surface.fill(Shape.rounded(card, card.width() / 10), Tint.CARD_BACK);
        surface.write(
                Text.of("!"), card, Lettering.of(card.width() * 0.7, Tint.WHITE).bold());
    }

    static void count(Surface surface, Box area, Cover.Count count) {
        surface.fill(area, Tint.PAPER.faded(0.55));
        Box disc = area.fit(1).scaled(0.3);
        surface.fill(Shape.oval(disc.scaled(1.08)), Tint.PANEL);
        surface.fill(Shape.oval(disc), Tint.INDIGO);
        surface.write(
                count.words(),
                disc,
                Lettering.of(disc.size() * 0.62, Tint.PANEL).bold());
    }
}
