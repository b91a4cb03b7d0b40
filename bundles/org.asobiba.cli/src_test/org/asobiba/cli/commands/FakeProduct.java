package org.asobiba.cli.commands;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import org.asobiba.cli.Subcommand;
import org.asobiba.cli.launch.WindowRequest;
import org.asobiba.cli.toy.DiceCommand;
import org.asobiba.cli.toy.Race;
import org.asobiba.core.Game;
import org.asobiba.core.text.Text;
import org.asobiba.storage.Store;

/** A product with one game, one plug-in's command and one plug-in that is switched off. */
final class FakeProduct implements Product {
    final List<WindowRequest> shown = new ArrayList<>();
    final List<WindowRequest> told = new ArrayList<>();
    Store store = Store.peek(Path.of("no such folder"));
    final PluginFailures failures =
            new PluginFailures((culprit, failure) -> Text.of("Toys failed: " + failure.getMessage()));
    List<Game<?, ?, ?>> games = List.of(new Race());
    boolean display = true;
    int subcommandsMade;

    @Override
    public List<Game<?, ?, ?>> games() {
        return games;
    }

    @Override
    public PluginFailures failures() {
        return failures;
    }

    @Override
    public Map<String, Supplier<Optional<Subcommand>>> subcommands() {
        return Map.of("dice", () -> {
            subcommandsMade++;
            return Optional.of(new DiceCommand());
        });
    }

    @Override
    public Optional<Text> whyAbsent(String name) {
        return "chess".equals(name) ? Optional.of(Text.of("Chess is switched off.")) : Optional.empty();
    }

    @Override
    public Store store() {
        return store;
    }

    @Override
    public void tellWindow(WindowRequest request) {
        told.add(request);
    }

    @Override
    public String version() {
        return "1.2.3";
    }

    @Override
    public boolean hasDisplay() {
        return display;
    }

    @Override
    public OptionalInt show(WindowRequest request) {
        shown.add(request);
        return OptionalInt.of(0);
    }
}
