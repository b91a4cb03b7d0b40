package org.asobiba.cli.launch;

import java.util.function.Consumer;

/** What further launches ask of the window that is already open. */
public interface LaterRequests {
    /** Hands over the requests that have been waiting, and from then on each new one, on a background thread. */
    void listen(Consumer<WindowRequest> listener);
}
