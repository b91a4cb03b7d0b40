package org.asobiba.storage;

import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.asobiba.core.platform.TextLine;
import org.asobiba.core.save.SaveFormat;
import org.asobiba.core.save.SavedGame;

/**
 * A save and who sat in it. The seats are a comment on top of the file, so it opens like any other save.
 *
 * @param seats from 0, without those of computers; empty if nobody was named
 */
record SeatedGame(SavedGame saved, Map<Integer, PersonId> seats) {
    static final FileFormat<SeatedGame> FORMAT =
            new FileFormat<>((text, skipped) -> read(text), SeatedGame::write, SaveFormat.MAX_MEGABYTES);

    private static final Pattern SEAT = Pattern.compile("([1-9][0-9]?)=(.+)");

    SeatedGame {
        seats = Map.copyOf(seats);
    }

    /** The values of the comments with a keyword, such as {@code # seats}. */
    static Stream<String> comments(String text, String keyword) {
        return TextLine.allOf(text)
                .filter(TextLine::isComment)
                .map(TextLine::uncommented)
                .filter(line -> line.keyword().equals(keyword))
                .map(TextLine::value);
    }

    /** A seat that cannot be read costs only the memory of who sat in it. */
    static SeatedGame read(String text) {
        SavedGame saved = SaveFormat.read(text);
        Map<Integer, PersonId> seats = new HashMap<>();
        comments(text, "seats")
                .flatMap(value -> ResultFormat.words(value).stream())
                .map(SEAT::matcher)
                .filter(seat -> seat.matches() && PersonId.isWellFormed(seat.group(2)))
                .forEach(seat -> seats.put(Integer.parseInt(seat.group(1)) - 1, PersonId.parse(seat.group(2))));
        return new SeatedGame(saved, seats);
    }

    String write() {
        String comment = new TreeMap<>(seats)
                .entrySet().stream()
                        .map(seat -> (seat.getKey() + 1) + "=" + seat.getValue().text())
                        .collect(Collectors.joining(" ", "# seats ", "\n"));
        return (seats.isEmpty() ? "" : comment) + SaveFormat.write(saved);
    }
}
