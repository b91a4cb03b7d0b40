package org.asobiba.reversi.records;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.asobiba.core.platform.TextFiles;
import org.asobiba.core.text.BadInput;

/** The players and tournaments to which a WTHOR file refers by number. */
record WthorNames(List<String> players, List<String> tournaments) {
    private static final int PLAYER_BYTES = 20;
    private static final int TOURNAMENT_BYTES = 26;

    /** Room for the 65,536 names that an index can reach. */
    private static final int MAX_MEGABYTES = 2;

    /** The names in the files beside a game file. Without those files the games have no names. */
    static WthorNames beside(Path games) {
        Path folder = games.toAbsolutePath().resolveSibling("");
        return new WthorNames(read(folder, "jou", PLAYER_BYTES), read(folder, "trn", TOURNAMENT_BYTES));
    }

    String player(int index) {
        return index < players.size() ? players.get(index) : "";
    }

    String tournament(int index) {
        return index < tournaments.size() ? tournaments.get(index) : "";
    }

    private static List<String> read(Path folder, String extension, int width) {
        Pattern name = Pattern.compile("wth(or)?\\." + extension, Pattern.CASE_INSENSITIVE);
        try (Stream<Path> files = Files.list(folder)) {
            // Names are only ever appended, so of two lists the longer is the newer.
            return files.filter(
                            file -> name.matcher(file.getFileName().toString()).matches())
                    .filter(Files::isRegularFile)
                    .map(file -> names(TextFiles.bytes(file, MAX_MEGABYTES), width))
                    .max(Comparator.comparingInt(List::size))
                    .orElse(List.of());
        } catch (IOException | UncheckedIOException | BadInput unreadable) {
            return List.of();
        }
    }

    private static List<String> names(byte[] bytes, int width) {
        List<String> names = new ArrayList<>();
        for (int at = Wthor.HEADER_BYTES; at + width <= bytes.length; at += width) {
            names.add(new String(bytes, at, width, StandardCharsets.ISO_8859_1).split("\0", 2)[0]);
        }
        return names;
    }
}
