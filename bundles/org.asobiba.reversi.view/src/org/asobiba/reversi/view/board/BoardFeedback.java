package org.asobiba.reversi.view.board;

import java.time.Duration;
import java.util.EnumMap;
import java.util.Map;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.ui.Sound;
import org.asobiba.ui.Tween;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Grid;
import org.asobiba.ui.draw.Lettering;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Spot;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;

/** Brief feedback drawn over the board: a cross on a refused square, and a caption. Neither blocks input. */
public final class BoardFeedback {
    private static final Duration CROSS = Duration.ofMillis(550);
    private static final Duration CAPTION = Duration.ofMillis(1900);

    private final Effects effects;
    private final Map<Square, Tween> crosses = new EnumMap<>(Square.class);
    private Text caption = Text.NONE;
    private Tween captionShown = Tween.DONE;
    private int captionRow;

    /** Feedback that is timed by a window. */
    public BoardFeedback(Effects effects) {
        this.effects = effects;
    }

    /** Shows and sounds that a square was refused. */
    public void refuse(Square square) {
        crosses.put(square, effects.lingerer().apply(CROSS));
        effects.speaker().accept(Sound.REFUSAL);
    }

    /** Shows a few words, in the half of the board away from a square. */
    public void caption(Text words, Square clearOf) {
        caption = words;
        captionRow = clearOf.row() < Square.SIDE / 2 ? Square.SIDE - 1 : 1;
        captionShown = effects.lingerer().apply(CAPTION);
    }

    /** Paints whatever still shows. */
    public void paint(Surface surface, Grid grid) {
        crosses.values().removeIf(Tween::isDone);
        crosses.forEach((square, tween) ->
                surface.faded(opacity(tween, 0.4), () -> SquareMark.REFUSED.paint(surface, grid.box(square.index()))));
        if (!captionShown.isDone()) {
            surface.faded(opacity(captionShown, 0.12), () -> paintCaption(surface, grid));
        }
    }

    private double opacity(Tween tween, double fadingShare) {
        return effects.reducesMotion().getAsBoolean() ? 1 : (1 - tween.progress()) / fadingShare;
    }

    private void paintCaption(Surface surface, Grid grid) {
        double square = grid.box(0).size();
        Lettering lettering =
                Lettering.of(Math.max(13, square * 0.28), Tint.WHITE).bold();
        double width = Math.min(grid.bounds().width() - square * 0.8, surface.widthOf(caption, lettering) + 2);
        Spot centre =
                new Spot(grid.bounds().centre().x(), grid.box(0, captionRow).y());
        Box words = Box.around(centre, width, surface.heightOf(caption, width, lettering));
        Shape plate =
                Shape.rounded(Box.around(centre, width + square * 0.6, words.height() + square * 0.32), square * 0.2);
        surface.fill(plate, Tint.NIGHT.faded(0.94));
        surface.stroke(plate, Tint.GOLD, 1.5);
        surface.paragraph(caption, words, lettering);
    }
}
