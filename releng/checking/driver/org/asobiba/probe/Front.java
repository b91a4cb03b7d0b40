package org.asobiba.probe;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.swt.widgets.Text;

/** What the innermost dialog shows, or else the window. For the UI thread. */
final class Front {
    private Front() {}

    /** Empty while no shell is on show. */
    static Map<String, Object> describe(Display display) {
        return shell(display).map(Front::describe).orElse(Map.of());
    }

    static Optional<Board> board(Display display) {
        return shell(display).stream()
                .flatMap(shell -> visibleIn(shell, new ArrayList<>()).stream())
                .flatMap(control -> Board.on(control).stream())
                .findFirst();
    }

    private static Optional<Shell> shell(Display display) {
        Shell front = null;
        for (Shell shell : display.getShells()) {
            if (shell.isVisible() && (front == null || depth(shell) > depth(front))) {
                front = shell;
            }
        }
        return Optional.ofNullable(front);
    }

    private static int depth(Control shell) {
        return shell.getParent() == null ? 0 : 1 + depth(shell.getParent());
    }

    private static Map<String, Object> describe(Shell shell) {
        Control focus = shell.getDisplay().getFocusControl();
        Point origin = shell.toDisplay(0, 0);
        List<Object> controls = new ArrayList<>();
        for (Control control : visibleIn(shell, new ArrayList<>())) {
            String words = words(control);
            if (!words.isEmpty() || control == focus || control instanceof Text) {
                controls.add(Map.of(
                        "kind", control.getClass().getSimpleName(),
                        "words", words,
                        "enabled", control.isEnabled(),
                        "focus", control == focus,
                        "box", box(control, origin)));
            }
        }
        return Map.of(
                "title",
                shell.getText(),
                "dialog",
                shell.getParent() != null,
                "active",
                shell.getDisplay().getActiveShell() == shell,
                "box",
                box(shell, origin),
                "controls",
                controls);
    }

    /** Added up, since each call of toDisplay would make the UI thread wait for the X server. */
    private static List<Integer> box(Control control, Point origin) {
        Point corner = new Point(origin.x, origin.y);
        for (Control step = control; !(step instanceof Shell); step = step.getParent()) {
            corner.x += step.getLocation().x;
            corner.y += step.getLocation().y;
        }
        Point size = control.getSize();
        return List.of(corner.x, corner.y, size.x, size.y);
    }

    private static List<Control> visibleIn(Control control, List<Control> found) {
        found.add(control);
        if (control instanceof Composite parent) {
            for (Control child : parent.getChildren()) {
                if (child.getVisible()) {
                    visibleIn(child, found);
                }
            }
        }
        return found;
    }

    private static String words(Control control) {
        if (control instanceof Button button) {
            return button.getText();
        }
        if (control instanceof Label label) {
            return label.getText();
        }
        if (control instanceof Text text) {
            return text.getText();
        }
        if (control instanceof Combo combo) {
            return combo.getText();
        }
        if (control instanceof Table table && table.getSelectionCount() > 0) {
            TableItem row = table.getSelection()[0];
            return row.getText();
        }
        return "";
    }
}
