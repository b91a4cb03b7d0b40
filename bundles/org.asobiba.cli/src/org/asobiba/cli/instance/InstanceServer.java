package org.asobiba.cli.instance;

import java.io.IOException;
import java.nio.file.StandardWatchEventKinds;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.asobiba.cli.launch.LaterRequests;
import org.asobiba.cli.launch.WindowRequest;

/** The open window's thread that waits for the {@link RequestFiles} of later launches. It writes nothing. */
final class InstanceServer implements LaterRequests, AutoCloseable {
    private static final System.Logger LOG = System.getLogger(InstanceServer.class.getName());
    private static final long POLL_MILLIS = 500;

    private final RequestFiles files;
    private final Thread thread = new Thread(this::serve, "Asobiba launches");
    private final List<WindowRequest> waiting = new ArrayList<>();
    private Consumer<WindowRequest> listener = waiting::add;

    private InstanceServer(RequestFiles files) {
        this.files = files;
    }

    /** Only the holder of the window's lock may call this. */
    static InstanceServer start(RequestFiles files) {
        InstanceServer server = new InstanceServer(files);
        server.thread.setDaemon(true);
        server.thread.start();
        return server;
    }

    @Override
    public synchronized void listen(Consumer<WindowRequest> newListener) {
        listener = newListener;
        waiting.forEach(newListener);
        waiting.clear();
    }

    /** Waits for the thread, so that it takes no request that is meant for the next window. */
    @Override
    public void close() {
        thread.interrupt();
        try {
            thread.join(POLL_MILLIS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void serve() {
        try {
            // On macOS, Java 17's WatchService only looks every ten seconds.
            if (!System.getProperty("os.name", "").startsWith("Mac")) {
                watch();
            }
            while (true) {
                deliverAll();
                Thread.sleep(POLL_MILLIS);
            }
        } catch (InterruptedException closed) {
            Thread.currentThread().interrupt();
        }
    }

    /** Returns only if the system cannot report changes to the folder, as when the user's watches are used up. */
    private void watch() throws InterruptedException {
        try (WatchService watcher = files.folder().getFileSystem().newWatchService()) {
            WatchKey key = files.folder().register(watcher, StandardWatchEventKinds.ENTRY_CREATE);
            do {
                deliverAll();
                watcher.take().pollEvents();
            } while (key.reset());
        } catch (IOException | UnsupportedOperationException e) {
            LOG.log(System.Logger.Level.DEBUG, "The data folder cannot be watched, so it is polled", e);
        }
    }

    private synchronized void deliverAll() {
        try {
            files.take().forEach(listener);
        } catch (IOException e) {
            LOG.log(System.Logger.Level.DEBUG, "Requests cannot be read, which their senders will report", e);
        }
    }
}
