package org.asobiba.storage;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import org.asobiba.core.platform.TextFiles;
import org.asobiba.core.text.BadInput;

/**
 * The text form of a stored value.
 *
 * @param reader throws a {@link BadInput} for text that it cannot use
 */
record Format<T>(Function<String, T> reader, Function<T, String> writer, int maxMegabytes) {
    T read(Path file) {
        return reader.apply(TextFiles.decode(TextFiles.bytes(file, maxMegabytes)));
    }

    Optional<T> readIfSound(Path file) {
        try {
            return Optional.of(read(file));
        } catch (BadInput e) {
            return Optional.empty();
        }
    }

    String write(T value) {
        return writer.apply(value);
    }
}
