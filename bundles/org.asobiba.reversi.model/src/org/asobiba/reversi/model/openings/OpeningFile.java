package org.asobiba.reversi.model.openings;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.asobiba.reversi.model.board.Square;

/** Reads the lists of openings that lie beside this class. */
final class OpeningFile {
    private OpeningFile() {}

    /** The lines of a list that are not comments. */
    static List<String> lines(String name) {
        try (InputStream in = OpeningFile.class.getResourceAsStream(name)) {
            String text = new String(Objects.requireNonNull(in, name).readAllBytes(), StandardCharsets.UTF_8);
            return text.lines().filter(line -> !line.startsWith("#")).toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The squares of a transcript such as {@code f5d6c3}. */
    static List<Square> moves(String transcript) {
        return IntStream.range(0, transcript.length() / 2)
                .mapToObj(move -> Square.parse(transcript.substring(2 * move, 2 * move + 2))
                        .orElseThrow())
                .toList();
    }
}
