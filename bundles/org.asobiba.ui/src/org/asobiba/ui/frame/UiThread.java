package org.asobiba.ui.frame;

import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.SWTException;
import org.eclipse.swt.widgets.Display;

/** Runs tasks on the UI thread, later. Once the display has gone they are dropped. */
public record UiThread(Display display) implements Executor {
    @Override
    @NonNullByDefault({})
    public void execute(Runnable task) {
        try {
            display.asyncExec(task);
        } catch (SWTException e) {
            if (!display.isDisposed()) {
                throw e;
            }
        }
    }

    /** The failure inside a future's wrapper. */
    public static Throwable causeOf(Throwable failure) {
        Throwable cause = failure.getCause();
        return failure instanceof CompletionException && cause != null ? cause : failure;
    }
}
