package org.asobiba.storage;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.asobiba.core.platform.LineFormat;
import org.asobiba.core.platform.TextLine;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;

/**
 * A text that a plug-in keeps, between a header with its name and version and a last line {@code end}. It is read
 * only when it is asked for.
 */
public final class PluginFile {
    static final String FOLDER = "files";

    private static final int MAX_MEGABYTES = 16;
    private static final Messages MESSAGES = Messages.beside(PluginFile.class);

    private final StoreFolder folder;
    private final LineFormat lines;
    private final StoredFile<String> file;
    private final WriteQueue.Job job = this::writeFile;
    private boolean loaded;
    private Optional<String> onDisk = Optional.empty();

    /** What was last asked to be written, where the empty text stands for no file. */
    private volatile Optional<String> latest = Optional.empty();

    PluginFile(StoreFolder folder, String name, int version) {
        if (!PersonFolder.GAME_ID.matcher(name).matches()) {
            throw new IllegalArgumentException("bad name for a file: " + name);
        }
        this.folder = folder;
        lines = new LineFormat("asobiba-" + name, version);
        file = folder.file(name + ".txt", new FileFormat<>(this::unframe, this::frame, MAX_MEGABYTES));
    }

    /**
     * Reads the latest text on the storage thread. If the parser throws a {@link BadInput}, the file is set aside with a
     * notice, and its last good copy is tried.
     */
    public <T> CompletableFuture<Optional<T>> read(Function<String, T> parser) {
        return folder.queue().call(() -> {
            load();
            Optional<String> written = latest;
            if (written.isPresent()) {
                return written.filter(text -> !text.isEmpty()).map(parser);
            }
            while (true) {
                try {
                    return onDisk.map(parser);
                } catch (BadInput e) {
                    onDisk = file.reject(any -> true, e.reason());
                }
            }
        });
    }

    /** Replaces the text soon. The empty text deletes the file, and one that is too large is a {@link BadInput}. */
    public void write(String text) {
        if (frame(text).getBytes(StandardCharsets.UTF_8).length > MAX_MEGABYTES << 20) {
            throw new BadInput(MESSAGES.text("too-large-to-keep", MAX_MEGABYTES));
        }
        latest = Optional.of(text);
        folder.schedule(job);
    }

    private void load() {
        if (!loaded && folder.isWritten()) {
            loaded = true;
            onDisk = file.load();
        }
    }

    private void writeFile() throws IOException {
        // Reading comes first, so that a newer release's file is known and left alone.
        load();
        file.store(latest.filter(text -> !text.isEmpty()));
    }

    private String frame(String text) {
        return lines.write(Stream.of(text));
    }

    private String unframe(String text, Consumer<Text> skipped) {
        lines.read(text, line -> {}, skipped);
        List<String> all = text.lines().toList();
        int header = IntStream.range(0, all.size())
                .filter(index -> lines.readHeader(
                                TextLine.contentOf(all.get(index)).iterator())
                        .isPresent())
                .findFirst()
                .orElseThrow();
        int end = IntStream.range(0, all.size())
                .filter(index -> "end".equalsIgnoreCase(TextLine.tidy(all.get(index))))
                .max()
                .orElseThrow();
        // As in every stored file, a line that somebody has added after the end counts too.
        return IntStream.range(header + 1, all.size())
                .filter(index -> index != end)
                .mapToObj(all::get)
                .collect(Collectors.joining("\n"));
    }
}
