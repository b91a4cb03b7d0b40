package org.example.gomoku.view;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.asobiba.core.text.Text;
import org.asobiba.ui.Piece;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Drawing;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;
import org.example.gomoku.model.Stone;

/** A stone of slate or shell, with its shadow. */
record StoneArt(Stone stone) implements Drawing {
    private static final Piece EMPTY = Piece.empty(GomokuView.MESSAGES.text("empty"));
    private static final List<Piece> PIECES = Stream.of(Stone.values())
            .map(stone -> new Piece(stone.name(), nameOf(stone), new StoneArt(stone)))
            .toList();

    static Piece piece(Optional<Stone> stone) {
        return stone.map(present -> PIECES.get(present.seat())).orElse(EMPTY);
    }

    static Text nameOf(Stone stone) {
        return GomokuView.MESSAGES.text(stone == Stone.BLACK ? "black" : "white");
    }

    @Override
    public void draw(Surface surface, Box box) {
        Box body = box.fit(1).scaled(0.92);
        surface.fill(Shape.oval(body.moved(0.02 * box.size(), 0.035 * box.size())), Tint.BLACK.faded(0.28));
        if (stone == Stone.BLACK) {
            surface.ball(body, Tint.BLACK, 0.34);
        } else {
            surface.ball(body, Tint.WHITE.mixed(Tint.BLACK, 0.05), 1);
        }
        // A rim keeps black apart from a dark panel, and white from a light one.
        surface.stroke(Shape.oval(body), Tint.WHITE.mixed(Tint.BLACK, 0.6).faded(0.7), 1);
    }
}
