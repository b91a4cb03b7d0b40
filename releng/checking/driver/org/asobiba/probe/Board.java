package org.asobiba.probe;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.eclipse.swt.accessibility.ACC;
import org.eclipse.swt.accessibility.Accessible;
import org.eclipse.swt.accessibility.AccessibleControlEvent;
import org.eclipse.swt.accessibility.AccessibleControlListener;
import org.eclipse.swt.accessibility.AccessibleEvent;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Control;

/** A game's board, as a screen reader would be told of it. For the UI thread. */
record Board(Canvas canvas, AccessibleControlListener structure) {
    private static final String OWNER = "org.asobiba.ui.frame.BoardAccessibility";

    static Optional<Board> on(Control control) {
        if (control instanceof Canvas canvas && field(Control.class, "accessible", canvas) instanceof Accessible told) {
            for (Object listener : listeners(told, "accessibleControlListeners")) {
                if (listener.getClass().getName().startsWith(OWNER)) {
                    return Optional.of(new Board(canvas, (AccessibleControlListener) listener));
                }
            }
        }
        return Optional.empty();
    }

    /** There are no cells while the board is covered. The cursor is negative while it lacks the keyboard. */
    Map<String, Object> describe() {
        List<String> cells = new ArrayList<>();
        int count = ask(AccessibleControlListener::getChildCount, ACC.CHILDID_SELF).detail;
        for (int cell = 0; cell < count; cell++) {
            cells.add(name(cell));
        }
        int cursor = ask(AccessibleControlListener::getFocus, ACC.CHILDID_SELF).childID;
        return Map.of("box", box(ACC.CHILDID_SELF), "cursor", cursor, "cells", cells);
    }

    /** A cell's place on the screen. */
    List<Integer> box(int cell) {
        AccessibleControlEvent place = ask(AccessibleControlListener::getLocation, cell);
        return List.of(place.x, place.y, place.width, place.height);
    }

    private AccessibleControlEvent ask(BiConsumer<AccessibleControlListener, AccessibleControlEvent> what, int cell) {
        AccessibleControlEvent event = new AccessibleControlEvent(canvas.getAccessible());
        event.childID = cell;
        what.accept(structure, event);
        return event;
    }

    private String name(int cell) {
        AccessibleEvent event = new AccessibleEvent(canvas.getAccessible());
        event.childID = cell;
        for (Object listener : listeners(canvas.getAccessible(), "accessibleListeners")) {
            ((AccessibleListener) listener).getName(event);
        }
        return String.valueOf(event.result);
    }

    private static List<?> listeners(Accessible accessible, String name) {
        return field(Accessible.class, name, accessible) instanceof List<?> list ? list : List.of();
    }

    /** SWT offers no way to ask a control what it tells screen readers. */
    private static Object field(Class<?> type, String name, Object owner) {
        try {
            Field field = type.getDeclaredField(name);
            field.setAccessible(true);
            return field.get(owner);
        } catch (ReflectiveOperationException failure) {
            throw new IllegalStateException(failure);
        }
    }
}
