package org.asobiba.ui.frame;

import java.util.Optional;
import org.asobiba.core.platform.Guard;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Widget;

/** Lets the toolkit's controls inside an activity's tab find its guard, so that what they run is guarded without asking. */
public final class TabGuard {
    private static final String KEY = TabGuard.class.getName();

    private TabGuard() {}

    public static void install(Composite page, Guard guard) {
        page.setData(KEY, guard);
    }

    /** The guard of the activity that a widget is inside, if it is inside one. */
    public static Optional<Guard> around(@Nullable Widget widget) {
        if (!(widget instanceof Control control)) {
            return Optional.empty();
        }
        return control.getData(KEY) instanceof Guard guard ? Optional.of(guard) : around(control.getParent());
    }

    /** Runs an action of a control's, under the guard around it if there is one. */
    public static void run(Control control, Runnable action) {
        around(control).ifPresentOrElse(guard -> guard.run(action), action);
    }
}
