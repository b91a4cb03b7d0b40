package org.asobiba.cli.commands;

import com.google.gson.JsonObject;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.asobiba.core.platform.Lineups;
import org.asobiba.core.platform.Variant;
import org.asobiba.storage.Person;
import org.asobiba.storage.ResultExport;
import org.asobiba.storage.Store;
import org.eclipse.jdt.annotation.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** {@code asobiba statistics}. */
@Command(name = "statistics")
final class StatisticsCommand extends GameCommand implements Runnable {
    /** What {@code --csv} holds when no file follows it. */
    private static final String STANDARD_OUTPUT = "-";

    @CommandLine.Option(names = "--person", paramLabel = "NAME")
    private @Nullable String person;

    @CommandLine.Option(names = "--game", paramLabel = "ID")
    private @Nullable String game;

    @CommandLine.Option(names = "--csv", paramLabel = "FILE", arity = "0..1", fallbackValue = STANDARD_OUTPUT)
    private @Nullable Path csv;

    StatisticsCommand(Product product) {
        super(product);
    }

    @Override
    public void run() {
        Store store = product.store();
        String name = person;
        List<Person> people =
                name == null ? store.people().list() : List.of(store.people().named(name));
        Optional<String> gameId = gameId(store);
        reportBadFiles();
        ResultExport results = ResultExport.of(store, people, gameId, this::hasLevel);
        Path file = csv;
        if (file == null) {
            printJson(results.rows());
        } else if (STANDARD_OUTPUT.equals(file.toString())) {
            out().print(results.csv(ZoneId.systemDefault()));
        } else {
            results.writeCsv(file);
        }
    }

    /** A game whose plug-in is away still has its results. */
    private Optional<String> gameId(Store store) {
        String typed = game;
        if (typed == null) {
            return Optional.empty();
        }
        String id = typed.strip().toLowerCase(Locale.ROOT);
        boolean played = store.people().list().stream()
                .anyMatch(each -> store.statistics(each.id()).gameIds().contains(id));
        return Optional.of(played ? id : product.game(typed).id());
    }

    private boolean hasLevel(String gameId, Variant variant) {
        return product.games().stream()
                .filter(each -> each.id().equals(gameId))
                .allMatch(each -> product.failures().guard(each).get(() -> Lineups.hasLevel(each, variant), true));
    }

    /** One array, with an object on each line. */
    private void printJson(List<ResultExport.Row> rows) {
        PrintWriter out = out();
        out.print("[");
        String separator = "\n  ";
        for (ResultExport.Row row : rows) {
            JsonObject json = new JsonObject();
            json.addProperty("person", row.person());
            json.addProperty("game", row.gameId());
            row.level().ifPresent(level -> json.addProperty("level", level));
            json.addProperty("score", row.result().score());
            json.addProperty("verdict", row.verdict());
            json.addProperty("time", row.result().when().toString());
            out.print(separator + json);
            separator = ",\n  ";
        }
        out.println(rows.isEmpty() ? "]" : "\n]");
    }
}
