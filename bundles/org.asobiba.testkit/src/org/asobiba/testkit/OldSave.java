package org.asobiba.testkit;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.NoSuchFileException;
import java.util.List;

/**
 * A save that every later release must still replay.
 *
 * @param text the content of an {@code .asobiba} file, such as {@code asobiba simulate --save} writes
 * @param scores the {@link org.asobiba.core.Standing#score} of each seat at its end
 */
public record OldSave(String text, List<Integer> scores) {
    /** Copies the scores. */
    public OldSave {
        scores = List.copyOf(scores);
    }

    /** The save in a file beside a test class. */
    public static OldSave beside(Class<?> test, String fileName, List<Integer> scores) {
        try (InputStream in = test.getResourceAsStream(fileName)) {
            if (in == null) {
                throw new NoSuchFileException(fileName);
            }
            return new OldSave(new String(in.readAllBytes(), StandardCharsets.UTF_8), scores);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
