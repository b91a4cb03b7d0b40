package org.asobiba.ui.frame;

import java.util.function.Predicate;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Shell;

/** Lets the application put its adult check before every {@code Sheet.confirm}, which plug-ins call before they delete. */
public final class ConfirmationGuard {
    private static final String KEY = ConfirmationGuard.class.getName();

    private final Predicate<Shell> check;

    private ConfirmationGuard(Predicate<Shell> check) {
        this.check = check;
    }

    public static void install(Display display, Predicate<Shell> check) {
        display.setData(KEY, new ConfirmationGuard(check));
    }

    public static boolean passes(Shell parent) {
        return !(parent.getDisplay().getData(KEY) instanceof ConfirmationGuard guard) || guard.check.test(parent);
    }
}
