package org.asobiba.app.window;

import org.eclipse.swt.widgets.Display;

/**
 * Writes what is queued when the system ends the program, as at log-off or Quit from the Dock. The event loop never
 * returns then, so the code after it does not run.
 */
final class FinalWrite {
    private FinalWrite() {}

    /** The write may be asked for more than once. */
    static void before(Display display, Runnable write) {
        // Windows and macOS dispose of the display. This runs after its windows have gone and saved their games.
        display.disposeExec(write);
        // Linux sends a signal.
        Runtime.getRuntime().addShutdownHook(new Thread(write, "Asobiba final write"));
    }
}
