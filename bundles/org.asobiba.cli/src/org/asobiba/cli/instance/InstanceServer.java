package org.asobiba.cli.instance;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.Channels;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.asobiba.cli.launch.LaterRequests;
import org.asobiba.cli.launch.WindowRequest;
import org.eclipse.jdt.annotation.Nullable;

/**
 * The Unix-domain socket on which the open window takes requests. A socket's path holds only about 100 bytes, so it
 * lies in a private temporary folder, and a file in the data folder says where.
 */
final class InstanceServer implements LaterRequests, AutoCloseable {
    private static final String FOLDER_PREFIX = "asobiba-window-";
    private static final String SOCKET = "socket";
    private static final int TAKEN = 1;
    private static final int SECONDS_TO_SPEAK = 3;

    private final Path addressFile;
    private final List<WindowRequest> waiting = new ArrayList<>();
    private Consumer<WindowRequest> listener = waiting::add;
    private @Nullable ServerSocketChannel server;

    InstanceServer(Path dataFolder) {
        addressFile = dataFolder.resolve("window.address");
    }

    /** Hands a request to whoever has installed this bell, and says whether it was taken. */
    boolean ring(WindowRequest request) {
        try (SocketChannel channel = SocketChannel.open(UnixDomainSocketAddress.of(address()))) {
            closeIfSilent(channel);
            RequestCodec.write(request, new DataOutputStream(Channels.newOutputStream(channel)));
            return Channels.newInputStream(channel).read() == TAKEN;
        } catch (IOException e) {
            return false;
        }
    }

    /** Starts to take requests. Only the holder of the lock may. */
    void install() throws IOException {
        removeSocket();
        Path socket = Files.createTempDirectory(FOLDER_PREFIX).resolve(SOCKET);
        ServerSocketChannel opened = ServerSocketChannel.open(StandardProtocolFamily.UNIX);
        server = opened;
        Files.writeString(addressFile, socket.toString());
        opened.bind(UnixDomainSocketAddress.of(socket));
        Thread thread = new Thread(() -> answer(opened), "Asobiba launches");
        thread.setDaemon(true);
        thread.start();
    }

    @Override
    public synchronized void listen(Consumer<WindowRequest> newListener) {
        listener = newListener;
        waiting.forEach(newListener);
        waiting.clear();
    }

    @Override
    public void close() throws IOException {
        ServerSocketChannel opened = server;
        if (opened != null) {
            opened.close();
            removeSocket();
        }
    }

    private void answer(ServerSocketChannel opened) {
        while (opened.isOpen()) {
            try (SocketChannel channel = opened.accept()) {
                closeIfSilent(channel);
                deliver(RequestCodec.read(new DataInputStream(Channels.newInputStream(channel))));
                Channels.newOutputStream(channel).write(TAKEN);
            } catch (IOException e) {
                // The caller died or the window is closing. A caller that is left unanswered rings again.
                continue;
            }
        }
    }

    private synchronized void deliver(WindowRequest request) {
        listener.accept(request);
    }

    private Path address() throws IOException {
        try {
            return Path.of(Files.readString(addressFile).strip());
        } catch (InvalidPathException e) {
            throw new IOException(e);
        }
    }

    /** Removes our socket, or one that a crash left. Whatever else the address file may name is not touched. */
    private void removeSocket() throws IOException {
        try {
            Path socket = address();
            Path folder = socket.getParent();
            if (socket.endsWith(SOCKET)
                    && folder != null
                    && String.valueOf(folder.getFileName()).startsWith(FOLDER_PREFIX)) {
                Files.deleteIfExists(socket);
                Files.deleteIfExists(folder);
            }
        } catch (IOException e) {
            // There is no address, or it is of no use.
        }
        Files.deleteIfExists(addressFile);
    }

    /** A Unix-domain channel has no time-out of its own. */
    private static void closeIfSilent(SocketChannel channel) {
        CompletableFuture.delayedExecutor(SECONDS_TO_SPEAK, TimeUnit.SECONDS, Runnable::run)
                .execute(() -> {
                    try {
                        channel.close();
                    } catch (IOException e) {
                        throw new UncheckedIOException(e);
                    }
                });
    }
}
