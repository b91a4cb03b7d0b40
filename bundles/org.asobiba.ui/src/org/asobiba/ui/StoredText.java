package org.asobiba.ui;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/** A text of up to 16 MB that is written atomically in the background, with a last good copy. The platform implements it. */
public interface StoredText {
    /**
     * Reads what was last written, by this or any earlier release. Its lines end in a line feed alone.
     *
     * @param parser runs off the UI thread. If it throws a {@link org.asobiba.core.text.BadInput}, the file is set
     *     aside with a notice, and the last good copy is tried.
     * @param done takes the value, if there is a file
     */
    <T> void read(Function<String, T> parser, Consumer<Optional<T>> done);

    /** Replaces the text. The empty text deletes the file. One that is too large is refused with a notice. */
    void write(String text);
}
