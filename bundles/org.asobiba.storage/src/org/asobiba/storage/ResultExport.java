package org.asobiba.storage;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.asobiba.core.platform.Variant;

/**
 * Results for use outside Asobiba, with a row for each person's seat.
 *
 * @param rows oldest first
 */
public record ResultExport(List<Row> rows) {
    private static final DateTimeFormatter SPREADSHEET_TIME =
            DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss", Locale.ROOT);
    /** What a spreadsheet would take for a formula, a date such as 1-2, or a number whose zeros can go. */
    private static final Pattern NOT_TEXT = Pattern.compile("[-=+@－＝＋＠].*|\\d+([-/:.]\\d+)+|0\\d+");

    public ResultExport {
        rows = List.copyOf(rows);
    }

    /**
     * Loads the results of some people, in one game or in all. It waits for the disk.
     *
     * @param hasLevel whether the level makes any difference to a variant of the game with an id
     */
    public static ResultExport of(
            Store store, List<Person> people, Optional<String> gameId, BiPredicate<String, Variant> hasLevel) {
        List<Row> rows = new ArrayList<>();
        Map<List<Object>, Optional<String>> levels = new HashMap<>();
        for (Person person : people) {
            Statistics statistics = store.statistics(person.id());
            String name = person.label().get();
            for (String id : statistics.gameIds()) {
                if (gameId.orElse(id).equals(id)) {
                    statistics.load(id).join();
                    for (Result result : statistics.results(id)) {
                        Variant variant = result.variant();
                        Optional<String> level = levels.computeIfAbsent(
                                List.of(id, variant),
                                key -> hasLevel.test(id, variant) ? Optional.of(variant.level()) : Optional.empty());
                        rows.add(new Row(name, id, level, result));
                    }
                }
            }
        }
        rows.sort(Comparator.comparing(row -> row.result().when()));
        return new ResultExport(rows);
    }

    /** CSV with local times. Without its byte order mark, Japanese Excel would read it as Shift_JIS. */
    public String csv(ZoneId zone) {
        StringBuilder text = new StringBuilder("\uFEFF");
        try (CSVPrinter printer = new CSVPrinter(text, CSVFormat.EXCEL)) {
            printer.printRecord("person", "game", "level", "score", "verdict", "time");
            for (Row row : rows) {
                printer.printRecord(
                        asText(row.person()),
                        asText(row.gameId()),
                        asText(row.level().orElse("")),
                        row.result().score(),
                        row.verdict(),
                        SPREADSHEET_TIME.format(row.result().when().atZone(zone)));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    /** Writes the CSV on the caller's thread, whole or not at all. A failure is a {@link BadInput}. */
    public Path writeCsv(Path file) {
        return Saves.write(csv(ZoneId.systemDefault()), file);
    }

    private static String asText(String cell) {
        return NOT_TEXT.matcher(cell).matches() ? "'" + cell : cell;
    }

    /**
     * One person's result in one game.
     *
     * @param level none where it makes no difference, as between two people whose game's levels are the computer's
     */
    public record Row(String person, String gameId, Optional<String> level, Result result) {
        /** {@code won}, {@code lost}, {@code drawn} or {@code played}. */
        public String verdict() {
            return ResultFormat.write(result.verdict());
        }
    }
}
