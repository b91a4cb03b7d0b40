package org.asobiba.app;

import jakarta.inject.Inject;
import org.asobiba.storage.Store;
import org.asobiba.ui.frame.ConfirmationGuard;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Shell;

/** Keeps a small child out of Preferences, Plug-ins and anything that deletes, by asking a multiplication. */
public final class AdultCheck {
    private final Store store;
    private boolean adultPresent;

    @Inject
    public AdultCheck(Display display, Store store) {
        this.store = store;
        ConfirmationGuard.install(display, this::passes);
    }

    /** True at once unless a small child is playing. {@code Sheet.confirm} asks this by itself. */
    public boolean passes(Shell parent) {
        return adultPresent
                || !store.people().current().smallChild()
                || new AdultCheckDialog(parent).open() == Window.OK;
    }

    /** Opens a modal dialog if the check passes. Nothing in that dialog asks a second time. */
    public void guard(Shell parent, Runnable dialog) {
        if (passes(parent)) {
            boolean before = adultPresent;
            adultPresent = true;
            try {
                dialog.run();
            } finally {
                adultPresent = before;
            }
        }
    }
}
