package org.asobiba.ui.frame;

import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.asobiba.core.text.Text;
import org.asobiba.ui.access.SpokenControl;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Grid;
import org.asobiba.ui.draw.Spot;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.ACC;
import org.eclipse.swt.accessibility.Accessible;
import org.eclipse.swt.accessibility.AccessibleControlAdapter;
import org.eclipse.swt.accessibility.AccessibleControlEvent;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Control;

/** Shows a board to screen readers: each cell is a named child, and the one under the cursor has the focus. */
final class BoardAccessibility {
    /** SWT on macOS gives a table cell no title, which would leave it nameless. */
    private static final int CELL_ROLE = "cocoa".equals(SWT.getPlatform()) ? ACC.ROLE_PUSHBUTTON : ACC.ROLE_TABLECELL;

    /** There SWT also lends the attributes of a board with a role to its cells, and a canvas has no title. -1 is no role. */
    private static final int BOARD_ROLE = "cocoa".equals(SWT.getPlatform()) ? -1 : ACC.ROLE_CANVAS;

    /** AT-SPI keeps each name until it hears of a change, so a card that was turned back would still tell its face. */
    private static final boolean NAMES_ARE_CACHED = "gtk".equals(SWT.getPlatform());

    private final BoardCanvas board;
    private final Canvas canvas;
    private final Accessible accessible;
    private final SpokenControl spoken;

    /** The names that a screen reader has asked for. With none running, it stays empty and costs nothing. */
    private final Map<Integer, String> cachedNames = new HashMap<>();

    private int focused = ACC.CHILDID_SELF;
    private boolean updateIsDue;

    BoardAccessibility(BoardCanvas board, Text name) {
        this.board = board;
        canvas = board.control();
        accessible = canvas.getAccessible();
        accessible.addAccessibleListener(AccessibleListener.getNameAdapter(event -> {
            if (event.childID >= 0) {
                event.result = nameOf(event.childID);
                if (NAMES_ARE_CACHED) {
                    cachedNames.put(event.childID, event.result);
                }
            }
        }));
        accessible.addAccessibleControlListener(new Structure());
        spoken = SpokenControl.of(canvas);
        spoken.name(() -> name);
        spoken.focusOn(() -> focused);
        canvas.addListener(SWT.FocusOut, event -> leaveCell());
    }

    /** Has the cursor's cell read out. Later, since the system's own focus event, for the canvas, must come first. */
    void focus() {
        if (!updateIsDue) {
            updateIsDue = true;
            canvas.getDisplay().asyncExec(this::update);
        }
    }

    void cellsMayHaveChanged() {
        if (!cachedNames.isEmpty()) {
            focus();
        }
    }

    /** Whether the keyboard is in this game's tab, so that what happens on the board is of interest. */
    boolean isAttended() {
        Control focus = canvas.getDisplay().getFocusControl();
        return canvas.isVisible() && focus != null && focus.getShell() == canvas.getShell();
    }

    private void update() {
        updateIsDue = false;
        if (canvas.isDisposed()) {
            return;
        }
        Map.copyOf(cachedNames).forEach((cell, name) -> {
            if (!name.equals(nameOf(cell))) {
                cachedNames.remove(cell);
                accessible.sendEvent(ACC.EVENT_NAME_CHANGED, null, cell);
            }
        });
        int wanted = cellCount() > 0 ? board.cursorCell() : ACC.CHILDID_SELF;
        if (canvas.isFocusControl() && wanted != focused) {
            leaveCell();
            focused = wanted;
            accessible.setFocus(wanted);
        }
    }

    private void leaveCell() {
        spoken.forgetAnnouncement();
        if (focused != ACC.CHILDID_SELF) {
            accessible.sendEvent(ACC.EVENT_STATE_CHANGED, new int[] {ACC.STATE_FOCUSED, 0}, focused);
            focused = ACC.CHILDID_SELF;
        }
    }

    private String nameOf(int cell) {
        return isCell(cell) ? board.describe(cell).get() : "";
    }

    private int cellCount() {
        return board.grid().map(Grid::cells).orElse(0);
    }

    private boolean isCell(int child) {
        return 0 <= child && child < cellCount();
    }

    @NonNullByDefault({})
    private final class Structure extends AccessibleControlAdapter {
        @Override
        public void getChildCount(AccessibleControlEvent event) {
            event.detail = event.childID == ACC.CHILDID_SELF ? cellCount() : 0;
        }

        @Override
        public void getChildren(AccessibleControlEvent event) {
            event.children = IntStream.range(0, cellCount()).boxed().toArray();
        }

        @Override
        public void getRole(AccessibleControlEvent event) {
            event.detail = event.childID == ACC.CHILDID_SELF ? BOARD_ROLE : CELL_ROLE;
        }

        @Override
        public void getState(AccessibleControlEvent event) {
            boolean here = event.childID == ACC.CHILDID_SELF || event.childID == board.cursorCell();
            event.detail = ACC.STATE_FOCUSABLE | (here && canvas.isFocusControl() ? ACC.STATE_FOCUSED : 0);
        }

        @Override
        public void getFocus(AccessibleControlEvent event) {
            int inside = cellCount() > 0 ? board.cursorCell() : ACC.CHILDID_SELF;
            event.childID = canvas.isFocusControl() ? inside : ACC.CHILDID_NONE;
        }

        @Override
        public void getChildAtPoint(AccessibleControlEvent event) {
            Point at = canvas.toControl(event.x, event.y);
            event.childID = board.grid()
                    .map(grid -> grid.cellAt(new Spot(at.x, at.y)).orElse(ACC.CHILDID_SELF))
                    .orElse(ACC.CHILDID_SELF);
        }

        @Override
        public void getLocation(AccessibleControlEvent event) {
            Box box = board.grid()
                    .filter(grid -> isCell(event.childID))
                    .map(grid -> grid.box(event.childID))
                    .orElseGet(() -> new Box(0, 0, canvas.getSize().x, canvas.getSize().y));
            Point corner = canvas.toDisplay((int) box.x(), (int) box.y());
            event.x = corner.x;
            event.y = corner.y;
            event.width = (int) box.width();
            event.height = (int) box.height();
        }
    }
}
