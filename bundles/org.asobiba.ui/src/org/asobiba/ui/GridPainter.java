package org.asobiba.ui;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Grid;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;

/** Paints a {@link GridBoard}. Motion comes from comparing the pieces before and after an event, so it suits any event. */
final class GridPainter<V, E> implements Painter<V, E> {
    private static final Duration FADE = Duration.ofMillis(220);
    /** How much larger a piece is while it is still above an empty cell. */
    private static final double LIFT = 0.25;
    /** Room for the backdrop's shadow. */
    private static final double SHADOW = 3;

    private final GridBoard<?, V> board;
    private final Map<Integer, Fade> fades = new HashMap<>();
    private List<Piece> shown;
    private List<Integer> changed = List.of();

    GridPainter(GridBoard<?, V> board) {
        this.board = board;
        shown = piecesOf(board.table.view());
    }

    /** The cells that the latest event changed. */
    List<Integer> changedCells() {
        return changed;
    }

    @Override
    public Grid layout(V view, Box area) {
        Box room = area.inset(SHADOW);
        double cell = Math.min(
                room.width() / (board.columns + 2 * board.margin), room.height() / (board.rows + 2 * board.margin));
        return Grid.fit(room.inset(cell * board.margin), board.columns, board.rows, 1, 0);
    }

    @Override
    public void animate(E event) {
        List<Piece> before = shown;
        shown = piecesOf(board.table.view());
        changed = IntStream.range(0, shown.size())
                .filter(cell -> !before.get(cell).key().equals(shown.get(cell).key()))
                .boxed()
                .toList();
        changed.forEach(cell -> fades.put(cell, new Fade(before.get(cell), board.table.animate(Duration.ZERO, FADE))));
    }

    @Override
    public void paint(Surface surface, Scene<V> scene) {
        Grid grid = scene.grid();
        board.backdrop.draw(
                surface, grid.bounds().inset(-board.margin * grid.box(0).size()));

        fades.values().removeIf(fade -> fade.tween().isDone());
        List<Piece> pieces = piecesOf(scene.view());
        for (int cell = 0; cell < pieces.size(); cell++) {
            Fade fade = fades.get(cell);
            if (fade == null) {
                draw(surface, pieces.get(cell), grid.box(cell));
            } else {
                drawChanging(surface, fade, pieces.get(cell), grid.box(cell));
            }
        }
        scene.hover().stream().filter(board::canPick).forEach(cell -> markHover(surface, scene.view(), grid.box(cell)));
        board.overlay.accept(surface, scene);
    }

    private void markHover(Surface surface, V view, Box box) {
        board.preview.ifPresentOrElse(
                piece -> surface.faded(0.45, () -> draw(surface, piece.apply(view), box)),
                () -> surface.fill(
                        Shape.rounded(box, box.size() / 8),
                        Tint.WHITE.mixed(Tint.BLACK, 0.2).faded(0.16)));
    }

    private static void drawChanging(Surface surface, Fade fade, Piece piece, Box box) {
        double done = fade.tween().eased();
        // The old piece stays solid for the first half, so that the backdrop does not shine through the two.
        surface.faded(2 * (1 - done), () -> draw(surface, fade.from(), box));
        double scale = fade.from().isEmpty() ? 1 + LIFT * (1 - done) : 1;
        surface.transformed(box.centre(), scale, scale, 0, () -> surface.faded(done, () -> draw(surface, piece, box)));
    }

    private static void draw(Surface surface, Piece piece, Box box) {
        if (!piece.isEmpty()) {
            surface.sprite(piece.key(), box, piece.picture());
        }
    }

    private List<Piece> piecesOf(V view) {
        return IntStream.range(0, board.columns * board.rows)
                .mapToObj(cell -> board.pieces.apply(view, cell))
                .toList();
    }

    private record Fade(Piece from, Tween tween) {}
}
