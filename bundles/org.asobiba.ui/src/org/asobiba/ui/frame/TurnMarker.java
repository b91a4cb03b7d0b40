package org.asobiba.ui.frame;

import java.util.OptionalDouble;
import org.asobiba.core.text.Text;
import org.asobiba.ui.Occupant;
import org.asobiba.ui.art.Icon;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Lettering;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;

/**
 * Shows on the board whose turn it is: a frame in their colour, with their face and name on a strip along its top. A
 * person's clock drains along the strip.
 *
 * @param clock the share of their time that is left
 */
record TurnMarker(Occupant who, Text words, OptionalDouble clock, double em) {
    static final double STRIP_EMS = 2.5;

    private static final double RUNNING_OUT = 0.4;

    /** The room that is left for the board. */
    static Box inside(Box area, double em) {
        return new Box(area.x(), area.y() + STRIP_EMS * em, area.width(), area.height() - STRIP_EMS * em)
                .inset(0.25 * em);
    }

    void draw(Surface surface, Box area) {
        boolean hurry = clock.orElse(1) < RUNNING_OUT;
        surface.stroke(Shape.rounded(area.inset(-0.3 * em), 0.9 * em), who.colour(), (hurry ? 0.5 : 0.25) * em);
        Box strip = new Box(area.x(), area.y(), area.width(), (STRIP_EMS - 0.3) * em);
        Lettering lettering = Lettering.of(1.1 * em, Tint.INK).bold().left();

        double wordsWidth = Math.min(strip.width() / 2, surface.widthOf(words, lettering) + 2);
        Box pill = new Box(strip.x(), strip.y(), strip.height() + wordsWidth + 1.3 * em, strip.height());
        surface.fill(Shape.rounded(pill, strip.height()), Tint.PANEL.mixed(who.colour(), 0.25));
        who.face().draw(surface, new Box(pill.x(), pill.y(), pill.height(), pill.height()));
        surface.write(
                words, new Box(pill.x() + pill.height() + 0.4 * em, pill.y(), wordsWidth, pill.height()), lettering);
        clock.ifPresent(left -> {
            Box icon = new Box(pill.right() + 0.6 * em, strip.y(), strip.height(), strip.height());
            if (hurry) {
                surface.fill(Shape.oval(icon), Tint.YELLOW);
            }
            Icon.CLOCK.in(hurry ? Tint.BLACK : Tint.MUTED).draw(surface, icon.scaled(hurry ? 0.8 : 0.65));
            double start = icon.right() + 0.4 * em;
            Box bar = new Box(start, strip.y(), strip.right() - start - 0.3 * em, strip.height())
                    .part(0, hurry ? 0.2 : 0.33, 1, hurry ? 0.6 : 0.34);
            surface.fill(Shape.rounded(bar, em), Tint.SUNKEN);
            surface.fill(Shape.rounded(bar.part(0, 0, left, 1), em), who.colour());
        });
    }
}
