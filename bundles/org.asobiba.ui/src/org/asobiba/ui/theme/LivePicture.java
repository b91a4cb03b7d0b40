package org.asobiba.ui.theme;

import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.asobiba.ui.access.Bindings;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Drawing;
import org.asobiba.ui.draw.Surface;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Control;

/**
 * A drawing on a control that repaints only what has changed. Each frame is recorded and compared with the last, so a
 * painter draws everything every time and need not know what moved.
 */
public final class LivePicture {
    /** The area to repaint is rounded out to tiles of this size, since a region of many slivers is slower to paint than a few more pixels. */
    private static final int TILE = 16;

    private final Control control;
    private final Theme theme;
    private final Sprites sprites;
    private final Drawing drawing;
    private final Executor guard;
    private Optional<Frame> frame = Optional.empty();
    private boolean refreshDue;

    /** Every call to the drawing goes through the guard, since it may be a plug-in's code and throw. */
    public LivePicture(Control control, Drawing drawing, Executor guard) {
        this.control = control;
        this.drawing = drawing;
        this.guard = guard;
        theme = Theme.of(control);
        sprites = new Sprites(theme);
        control.addListener(SWT.Dispose, event -> sprites.clear());
        control.addListener(SWT.Paint, event -> guard.execute(() -> paint(event.gc)));
    }

    /** Draws again soon. Any number of calls before then make one frame. */
    public void refresh() {
        if (!refreshDue) {
            refreshDue = true;
            control.getDisplay().asyncExec(this::hurry);
        }
    }

    /** Carries out a pending {@link #refresh} now. It would otherwise wait behind queued events, and could miss a frame. */
    public void hurry() {
        if (refreshDue && !control.isDisposed()) {
            refreshDue = false;
            guard.execute(this::damageWhatChanged);
        }
    }

    /** Discards the last frame and repaints the whole control, as for a new game. */
    public void restart() {
        frame = Optional.empty();
        control.redraw();
    }

    /** Drops the sprites that have not been used since the last call, and with them all that their drawings hold. */
    public void weed() {
        sprites.weed();
    }

    /** Draws a frame that nobody sees. */
    public void drawUnseen() {
        guard.execute(() -> {
            Recording recording = record().recording();
            onScrap(surface -> recording.play(surface, bounds -> true));
        });
    }

    private void damageWhatChanged() {
        Optional<Frame> before = frame.filter(this::fits);
        if (before.isEmpty() || !control.isVisible()) {
            restart();
            return;
        }
        DrawCall.differences(
                        before.get().recording().calls(), record().recording().calls())
                .stream()
                .map(LivePicture::tilesOf)
                .distinct()
                .forEach(area -> control.redraw(area.x, area.y, area.width, area.height, false));
    }

    private void paint(GC gc) {
        sprites.trim();
        Recording recording = frame.filter(this::fits).orElseGet(this::record).recording();
        Rectangle damage = gc.getClipping();
        if (Bindings.GTK) {
            Cairo.clipToDamage(gc);
        }
        recording.play(new GcSurface(gc, theme, sprites), bounds -> damage.intersects(tilesOf(bounds)));
    }

    private boolean fits(Frame earlier) {
        return earlier.size().equals(control.getSize()) && earlier.themeRevision() == theme.revision();
    }

    private Frame record() {
        Point size = control.getSize();
        onScrap(ruler -> {
            Recording recording = new Recording(ruler, theme.palette());
            drawing.draw(recording, new Box(0, 0, size.x, size.y));
            frame = Optional.of(new Frame(recording, size, theme.revision()));
        });
        return frame.orElseThrow();
    }

    private void onScrap(Consumer<Surface> work) {
        Image scrap = new Image(control.getDisplay(), 1, 1);
        GC gc = new GC(scrap);
        try {
            work.accept(new GcSurface(gc, theme, sprites));
        } finally {
            gc.dispose();
            scrap.dispose();
        }
    }

    private static Rectangle tilesOf(Box box) {
        int left = (int) Math.floor(box.x() / TILE) * TILE;
        int top = (int) Math.floor(box.y() / TILE) * TILE;
        int right = (int) Math.ceil(box.right() / TILE) * TILE;
        int bottom = (int) Math.ceil(box.bottom() / TILE) * TILE;
        return new Rectangle(left, top, right - left, bottom - top);
    }

    private record Frame(Recording recording, Point size, int themeRevision) {}
}
