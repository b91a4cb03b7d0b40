package org.asobiba.ui.access;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;

/** Lets the arrow keys move the focus between buttons by where they stand, which SWT does only in tab order. */
public final class ArrowKeys {
    private ArrowKeys() {}

    /** From this button, an arrow leads to the nearest button that way among all those inside the root. */
    public static void attach(Control button, Composite root) {
        button.addListener(SWT.Traverse, event -> {
            if (event.detail == SWT.TRAVERSE_ARROW_NEXT || event.detail == SWT.TRAVERSE_ARROW_PREVIOUS) {
                event.doit = false;
            }
        });
        button.addListener(SWT.KeyDown, event -> move(button, root, event));
    }

    /** Gives a button of a dialog the focus, once JFace has given it to the default button. */
    public static void startAt(Control button) {
        button.getDisplay().asyncExec(() -> {
            if (!button.isDisposed()) {
                button.setFocus();
            }
        });
    }

    private static void move(Control from, Composite root, Event event) {
        int across = event.keyCode == SWT.ARROW_RIGHT ? 1 : event.keyCode == SWT.ARROW_LEFT ? -1 : 0;
        int down = event.keyCode == SWT.ARROW_DOWN ? 1 : event.keyCode == SWT.ARROW_UP ? -1 : 0;
        if ((across != 0 || down != 0) && (event.stateMask & SWT.MODIFIER_MASK) == 0) {
            event.doit = false;
            // Its own kind first: a row that is scrolled out of sight may lie behind other buttons.
            if (!moveWithin(from.getParent(), from, across, down)) {
                moveWithin(root, from, across, down);
            }
        }
    }

    private static boolean moveWithin(Composite root, Control from, int across, int down) {
        List<Control> buttons = buttonsIn(root).toList();
        return nearest(place(from), buttons.stream().map(ArrowKeys::place).toList(), across, down)
                .map(index -> buttons.get(index).setFocus())
                .orElse(false);
    }

    /** The index of the place to go to. Left and Right keep to the row, and Up and Down go to the next one. */
    static Optional<Integer> nearest(Rectangle from, List<Rectangle> places, int across, int down) {
        return IntStream.range(0, places.size())
                .boxed()
                .filter(index -> liesAhead(from, places.get(index), across, down))
                .min(Comparator.<Integer>comparingInt(index -> Math.abs(down * (places.get(index).y - from.y)))
                        .thenComparingInt(index -> Math.abs(middleOf(places.get(index)) - middleOf(from))));
    }

    private static int middleOf(Rectangle place) {
        return place.x + place.width / 2;
    }

    private static boolean liesAhead(Rectangle from, Rectangle to, int across, int down) {
        int middle = to.y + to.height / 2;
        if (down != 0) {
            return down > 0 ? middle > from.y + from.height : middle < from.y;
        }
        return middle >= from.y && middle <= from.y + from.height && across * (to.x - from.x) > 0;
    }

    private static Stream<Control> buttonsIn(Composite parent) {
        return Stream.of(parent.getChildren())
                .filter(child -> child.getVisible() && child.getEnabled())
                .flatMap(child -> child instanceof Composite inner ? buttonsIn(inner) : Stream.of(child))
                .filter(Button.class::isInstance);
    }

    private static Rectangle place(Control control) {
        return control.getDisplay().map(control.getParent(), null, control.getBounds());
    }
}
