package org.asobiba.cli.launch;

/** The service that shows the window. Nothing of SWT is loaded until it is asked for. */
public interface WindowOpener {
    /** Says that {@link #open} comes next, and gives work that must be done by then. It may run on another thread. */
    default void expectOpening(Runnable preparation) {
        preparation.run();
    }

    /** Runs the window on the main thread until it closes, and gives the exit code. */
    int open(WindowRequest first, LaterRequests later);
}
