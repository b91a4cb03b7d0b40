package org.asobiba.cli.launch;

/** The service that shows the window. Nothing of SWT is loaded until it is asked for. */
public interface WindowOpener {
    /** Says that {@link #open} comes next, so that the window can get ready in the background. */
    default void expectOpening() {}

    /** Runs the window on the main thread until it closes, and gives the exit code. */
    int open(WindowRequest first, LaterRequests later);
}
