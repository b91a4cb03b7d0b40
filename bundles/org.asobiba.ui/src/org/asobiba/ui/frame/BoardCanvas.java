package org.asobiba.ui.frame;

import java.util.Optional;
import java.util.OptionalInt;
import org.asobiba.core.platform.Guard;
import org.asobiba.core.text.Text;
import org.asobiba.ui.Input;
import org.asobiba.ui.access.DirectKeys;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Grid;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;
import org.asobiba.ui.theme.LivePicture;
import org.asobiba.ui.theme.Theme;
import org.asobiba.ui.widgets.CellCanvas;
import org.eclipse.core.runtime.ILog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;

/** The one canvas on which every game is shown. It knows cells and covers, and no rules. */
public final class BoardCanvas {
    private final Canvas canvas;
    private final LivePicture picture;
    private final Guard guard;
    private final CellCursor cursor = new CellCursor();
    private final BoardAccessibility accessibility;
    private final BoardInput input;
    private Optional<CellCanvas.Content> cells = Optional.empty();
    private Cover cover = Cover.NONE;
    private Optional<ResultBanner> banner = Optional.empty();

    /** A canvas outside a game's frame, which always shows the same content. */
    public BoardCanvas(Composite parent, Text name, CellCanvas.Content content) {
        this(
                parent,
                name,
                TabGuard.around(parent)
                        .orElseGet(() ->
                                new Guard(failure -> ILog.of(BoardCanvas.class).error("A board failed", failure))));
        show(Optional.of(content));
    }

    BoardCanvas(Composite parent, Text name, Guard guard) {
        this.guard = guard;
        canvas = DirectKeys.canvas(parent, SWT.DOUBLE_BUFFERED | SWT.NO_BACKGROUND);
        // Only the curtain that tells of a failure has no board behind it, and nothing of the game's in it.
        picture = new LivePicture(canvas, this::paint, work -> cells.ifPresentOrElse(board -> guard.run(work), work));
        accessibility = new BoardAccessibility(this, name);
        input = new BoardInput(this, cursor);
        for (int type : new int[] {SWT.MouseDown, SWT.MouseUp, SWT.KeyDown}) {
            canvas.addListener(type, event -> picture.hurry());
        }
    }

    public Canvas control() {
        return canvas;
    }

    public Cover cover() {
        return cover;
    }

    /** Where the cells lie, unless they are hidden. */
    public Optional<Grid> grid() {
        if (cover instanceof Cover.Curtain || canvas.isDisposed()) {
            return Optional.empty();
        }
        return guard.get(() -> cells.map(board -> board.layout(area())), Optional.empty());
    }

    /** What a screen reader is told of a cell. */
    public Text describe(int cell) {
        return guard.get(
                () -> cells.map(board -> Text.of(board.describe(cell).get())).orElse(Text.NONE), Text.NONE);
    }

    public int cursorCell() {
        return grid().map(cursor::cell).orElse(0);
    }

    void show(Optional<CellCanvas.Content> board) {
        // The last game's sprites spare this one a slow first frame. Older ones may each keep a whole photo alive.
        board.ifPresent(next -> picture.weed());
        picture.restart();
        cells = board;
        banner = Optional.empty();
        input.forgetDrag();
        accessibility.focus();
    }

    public void refresh() {
        picture.refresh();
        accessibility.cellsMayHaveChanged();
    }

    void cover(Cover newCover) {
        if (!newCover.equals(cover)) {
            input.cancel();
            cover = newCover;
            picture.restart();
            accessibility.focus();
        }
    }

    void celebrate(Optional<ResultBanner> newBanner) {
        banner = newBanner;
    }

    void drawUnseen() {
        picture.drawUnseen();
    }

    void cancelInput() {
        input.cancel();
    }

    public void moveCursor(int cell) {
        cursor.moveTo(cell);
        cursorMoved();
    }

    void startCursorAt(int cell) {
        cursor.startAt(cell);
    }

    void cursorMoved() {
        // Outside a game, the answer to a key may have been to leave this board.
        if (!canvas.isDisposed()) {
            refresh();
            accessibility.focus();
        }
    }

    BoardAccessibility accessibility() {
        return accessibility;
    }

    boolean offerKey(int keyCode, int stateMask) {
        return cover instanceof Cover.None
                && guard.get(
                        () -> cells.filter(board -> board.takesKey(keyCode, stateMask))
                                .isPresent(),
                        false);
    }

    void send(Input event) {
        if (cover instanceof Cover.None) {
            grid().ifPresent(grid -> guard.run(
                    () -> cells.filter(CellCanvas.Content::takesInput).ifPresent(board -> board.handle(event, grid))));
            if (!canvas.isDisposed()) {
                refresh();
            }
        }
    }

    private Box area() {
        Rectangle client = canvas.getClientArea();
        // The margin leaves room for shadows and the cursor's ring.
        return new Box(0, 0, client.width, client.height).inset(Theme.of(canvas).ems(0.6));
    }

    private void paint(Surface surface, Box whole) {
        surface.fill(whole, Tint.PAPER);
        if (cover instanceof Cover.Curtain curtain) {
            double em = Theme.of(canvas).em() * SidePanel.scaleOf(canvas.getParent());
            CoverPainter.curtain(surface, whole, curtain, em, canvas.isFocusControl());
            return;
        }
        grid().ifPresent(grid -> cells.ifPresent(board -> {
            boolean live = board.takesInput() && cover instanceof Cover.None;
            board.paint(surface, area(), grid, live ? cursor.hover(grid) : OptionalInt.empty());
            if (board.takesInput() && canvas.isFocusControl()) {
                cursor.draw(surface, grid);
            }
            banner.ifPresent(ribbon -> ribbon.draw(surface, whole));
        }));
        if (cover instanceof Cover.Count count) {
            CoverPainter.count(surface, whole, count);
        }
    }
}
