package org.asobiba.reversi.view.board;

import org.asobiba.core.text.Text;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Drawing;
import org.asobiba.ui.draw.Grid;
import org.asobiba.ui.draw.Lettering;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;

/** A picture of keys, one for each character, for Help. */
public record Keycaps(String keys) implements Drawing {
    @Override
    public void draw(Surface surface, Box box) {
        surface.fill(Shape.rounded(box, box.size() * 0.05), Tint.SUNKEN);
        Grid grid = Grid.fit(box.part(0.08, 0.28, 0.84, 0.44), keys.length(), 1, 1, 0.15);
        for (int key = 0; key < keys.length(); key++) {
            Box cap = grid.box(key);
            double radius = cap.size() * 0.18;
            surface.fill(Shape.rounded(cap.moved(0, cap.size() * 0.08), radius), Tint.MUTED);
            surface.fill(Shape.rounded(cap, radius), Tint.PANEL);
            surface.stroke(Shape.rounded(cap, radius), Tint.MUTED, 1);
            surface.write(
                    Text.of(keys.charAt(key)),
                    cap,
                    Lettering.of(cap.size() * 0.5, Tint.INK).bold());
        }
    }
}
