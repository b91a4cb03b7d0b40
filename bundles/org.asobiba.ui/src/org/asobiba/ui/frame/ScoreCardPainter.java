package org.asobiba.ui.frame;

import org.asobiba.ui.ScoreCard;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Drawing;
import org.asobiba.ui.draw.Lettering;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Spot;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;

/** Draws one score card. */
record ScoreCardPainter(ScoreCard card, double em) implements Drawing {
    @Override
    public void draw(Surface surface, Box box) {
        surface.card(box, 0.7 * em, Tint.PANEL);
        surface.stroke(
                Shape.rounded(box, 0.7 * em),
                card.isActive() ? Tint.INDIGO : Tint.LINE.faded(0.6),
                card.isActive() ? 2.5 : 1);
        double margin = Math.min(0.6 * em, box.height() * 0.1);
        Box inside = new Box(box.x() + 0.9 * em, box.y() + margin, box.width() - 1.8 * em, box.height() - 2 * margin);
        if (card.meter().isPresent()) {
            meter(surface, new Box(inside.x(), inside.bottom() - 0.4 * em, inside.width(), 0.4 * em));
            inside = new Box(inside.x(), inside.y(), inside.width(), inside.height() - 0.55 * em);
        }
        if (card.art().isPresent()) {
            withArt(surface, inside, card.art().get());
        } else {
            withValue(surface, inside);
        }
    }

    private void withArt(Surface surface, Box inside, Drawing art) {
        Box top = inside.part(0, 0, 1, 0.33);
        Lettering small = Lettering.of(0.92 * em, Tint.MUTED);
        double titleWidth = Math.min(top.width(), surface.widthOf(card.title(), small) + em / 2);
        surface.write(card.title(), top, small.left());
        surface.write(
                card.detail(),
                new Box(top.x() + titleWidth, top.y(), top.width() - titleWidth, top.height()),
                small.right());
        art.draw(surface, inside.part(0, 0.36, 1, 0.64));
    }

    private void withValue(Surface surface, Box inside) {
        Lettering large = Lettering.of(Math.min(2.1 * em, inside.height() * 0.85), Tint.INK)
                .bold();
        double valueWidth = Math.min(inside.width() * 0.55, surface.widthOf(card.value(), large));
        surface.write(
                card.value(),
                new Box(inside.right() - valueWidth, inside.y(), valueWidth, inside.height()),
                large.right());
        Box words = new Box(inside.x(), inside.y(), inside.width() - valueWidth - em / 3, inside.height());
        if (card.detail().get().isEmpty() || inside.height() < 2.1 * em) {
            title(surface, words);
        } else {
            title(surface, words.part(0, 0, 1, 0.55));
            surface.write(
                    card.detail(),
                    words.part(0, 0.55, 1, 0.45),
                    Lettering.of(0.88 * em, Tint.MUTED).left());
        }
    }

    private void title(Surface surface, Box line) {
        Box mark = Box.around(new Spot(line.x() + 0.55 * em, line.centre().y()), 1.1 * em, 1.1 * em);
        double indent = 0;
        // The arrow says whose turn it is without colour.
        if (card.isActive()) {
            surface.fill(Shape.from(5, 12).lineTo(75, 50).lineTo(5, 88).closed().fitted(mark), Tint.INDIGO);
            indent += 1.1 * em;
        }
        if (card.badge().isPresent()) {
            card.badge().get().draw(surface, mark.scaled(1.45).moved(indent + 0.2 * em, 0));
            indent += 1.95 * em;
        }
        surface.write(
                card.title(),
                new Box(line.x() + indent, line.y(), line.width() - indent, line.height()),
                Lettering.of(1.08 * em, Tint.INK).bold().left());
    }

    private void meter(Surface surface, Box bar) {
        surface.fill(Shape.rounded(bar, em), Tint.SUNKEN);
        surface.fill(Shape.rounded(bar.part(0, 0, card.meter().orElse(0), 1), em), Tint.INDIGO);
    }
}
