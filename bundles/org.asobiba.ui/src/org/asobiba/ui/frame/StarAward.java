package org.asobiba.ui.frame;

import java.util.List;
import java.util.Optional;
import org.asobiba.core.text.Text;
import org.asobiba.ui.art.Icon;
import org.asobiba.ui.art.Sticker;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;

/** One person's stars, and the sticker that they have won, if any. */
public record StarAward(int stars, Optional<Sticker> sticker) implements Award {
    private static final int MAX_STARS = 3;

    @Override
    public double heightInEms() {
        return 4.6;
    }

    @Override
    public void draw(Surface surface, Box box, double em) {
        surface.card(box, 0.7 * em, Tint.PANEL.mixed(Tint.GOLD, 0.14));
        Box inside = box.inset(0.35 * em);
        drawStars(surface, inside.part(0, 0.08, sticker.isPresent() ? 0.66 : 1, 0.84), stars);
        sticker.ifPresent(won -> won.draw(surface, inside.part(0.68, 0, 0.32, 1)));
    }

    @Override
    public Text words() {
        return Text.join(
                ", ",
                List.of(
                        GameFrame.MESSAGES.text("stars", stars),
                        sticker.map(won -> GameFrame.MESSAGES.text("sticker", won.label()))
                                .orElse(Text.NONE)));
    }

    /** Three stars in a row, of which so many are filled. */
    public static void drawStars(Surface surface, Box box, int filled) {
        Box row = box.fit(MAX_STARS);
        for (int star = 0; star < MAX_STARS; star++) {
            (star < filled ? Icon.STAR.in(Tint.GOLD) : Icon.STAR_OUTLINE.in(Tint.MUTED.faded(0.6)))
                    .draw(surface, row.part((double) star / MAX_STARS, 0, 1.0 / MAX_STARS, 1));
        }
    }
}
