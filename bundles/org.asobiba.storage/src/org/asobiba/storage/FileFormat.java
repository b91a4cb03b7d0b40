package org.asobiba.storage;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import org.asobiba.core.platform.TextFiles;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Text;

/**
 * The text form of a stored value.
 *
 * @param reader tells its second argument of each line that it skips, and throws a {@link BadInput} for text that it
 *     cannot use at all
 */
record FileFormat<T>(BiFunction<String, Consumer<Text>, T> reader, Function<T, String> writer, int maxMegabytes) {
    String textOf(Path file) {
        return TextFiles.decode(TextFiles.bytes(file, maxMegabytes));
    }

    /** What a file holds, unless it is missing or has any fault. */
    Optional<T> readIfSound(Path file) {
        try {
            return Optional.of(reader.apply(textOf(file), badLine -> {
                throw new BadInput(badLine);
            }));
        } catch (BadInput e) {
            return Optional.empty();
        }
    }

    String write(T value) {
        return writer.apply(value);
    }
}
