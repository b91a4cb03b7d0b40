package org.asobiba.ui.frame;

import java.util.stream.IntStream;
import org.asobiba.core.text.Text;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Grid;
import org.asobiba.ui.draw.Spot;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.accessibility.ACC;
import org.eclipse.swt.accessibility.Accessible;
import org.eclipse.swt.accessibility.AccessibleAdapter;
import org.eclipse.swt.accessibility.AccessibleControlAdapter;
import org.eclipse.swt.accessibility.AccessibleControlEvent;
import org.eclipse.swt.accessibility.AccessibleEvent;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Canvas;

/** Shows a board to screen readers: each cell is a named child, and the latest event is the board's description. */
final class BoardAccessibility {
    private final BoardCanvas board;
    private final Canvas canvas;
    private final Accessible accessible;
    private final Text name;
    private Text narration = Text.NONE;

    BoardAccessibility(BoardCanvas board, Text name) {
        this.board = board;
        this.name = name;
        canvas = board.control();
        accessible = canvas.getAccessible();
        accessible.addAccessibleListener(new Names());
        accessible.addAccessibleControlListener(new Structure());
    }

    /** Has the cursor's cell read out, as when it has moved or the cell has changed. */
    void focus() {
        if (canvas.isFocusControl() && cellCount() > 0) {
            accessible.setFocus(board.cursorCell());
        }
    }

    void narrate(Text words) {
        narration = words;
        accessible.sendEvent(ACC.EVENT_DESCRIPTION_CHANGED, null);
    }

    private int cellCount() {
        return board.grid().map(Grid::cells).orElse(0);
    }

    private boolean isCell(int child) {
        return 0 <= child && child < cellCount();
    }

    @NonNullByDefault({})
    private final class Names extends AccessibleAdapter {
        @Override
        public void getName(AccessibleEvent event) {
            event.result = (isCell(event.childID) ? board.describe(event.childID) : name).get();
        }

        @Override
        public void getDescription(AccessibleEvent event) {
            event.result = event.childID == ACC.CHILDID_SELF ? narration.get() : "";
        }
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
            event.detail = event.childID == ACC.CHILDID_SELF ? ACC.ROLE_CANVAS : ACC.ROLE_TABLECELL;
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
