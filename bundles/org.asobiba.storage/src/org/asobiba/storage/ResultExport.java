package org.asobiba.storage;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;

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

    /** Loads the results of some people in the background, in one game or in all. */
    public static CompletableFuture<ResultExport> of(Store store, List<Person> people, Optional<String> gameId) {
        List<CompletableFuture<List<Row>>> parts = new ArrayList<>();
        for (Person person : people) {
            Statistics statistics = store.statistics(person.id());
            String name = person.label().get();
            statistics.gameIds().stream()
                    .filter(id -> gameId.orElse(id).equals(id))
                    .forEach(id -> parts.add(statistics
                            .load(id)
                            .thenApply(loaded -> statistics.results(id).stream()
                                    .map(result -> new Row(name, id, result))
                                    .toList())));
        }
        return CompletableFuture.allOf(parts.toArray(CompletableFuture<?>[]::new))
                .thenApply(all -> new ResultExport(parts.stream()
                        .flatMap(part -> part.join().stream())
                        .sorted(Comparator.comparing(row -> row.result().when()))
                        .toList()));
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
                        asText(row.result().variant().level()),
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

    /** One person's result in one game. */
    public record Row(String person, String gameId, Result result) {
        /** {@code won}, {@code lost}, {@code drawn} or {@code played}. */
        public String verdict() {
            return ResultFormat.write(result.verdict());
        }
    }
}
