package org.asobiba.plugins;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.MissingResourceException;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.asobiba.core.Game;
import org.asobiba.core.option.Kind;
import org.asobiba.core.option.Option;
import org.asobiba.core.option.OptionSheet;
import org.asobiba.core.platform.Guard;
import org.asobiba.core.platform.Labels;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Text;

/**
 * Looks in a pack that has started for the mistakes that throw nothing there: a view and a game that do not find each
 * other, and labels that are missing. Otherwise they would show only as an absent tile, or when a page is opened.
 */
final class PackCheck {
    private static final int MAX_LABELS_NAMED = 5;

    private final Text name;
    private final List<Text> mismatches = new ArrayList<>();
    private final Set<String> missingLabels = new LinkedHashSet<>();
    private final List<Throwable> failures = new ArrayList<>();
    private final boolean showsNoGame;

    PackCheck(Text name, List<Game<?, ?, ?>> games, List<PackView> views) {
        this.name = name;
        List<String> gameIds = games.stream().map(Game::id).sorted().toList();
        List<String> shown = new ArrayList<>();
        for (PackView view : views) {
            new Guard(failures::add).run(() -> shown.add(view.gameId()));
        }
        // A view that throws may be the view of any game, and what it threw says more.
        if (failures.isEmpty()) {
            match(gameIds, shown);
        }
        showsNoGame = failures.isEmpty() && !shown.isEmpty() && shown.stream().noneMatch(gameIds::contains);
        games.forEach(game -> new Guard(this::note).run(() -> readLabels(game)));
        views.forEach(view -> new Guard(this::note).run(() -> read(view.howToPlay())));
    }

    /** Whether it has views, but none for any of its games. */
    boolean showsNoGame() {
        return showsNoGame;
    }

    /** Names the first kind of mistake that was found. The details list every one. */
    Optional<Problem> problem() {
        List<Problem> all = new ArrayList<>();
        mismatches.forEach(mismatch -> all.add(new Problem(mismatch, mismatch.in(Locale.ENGLISH))));
        if (!missingLabels.isEmpty()) {
            all.add(new Problem(labelSummary(), "Missing labels: " + String.join(", ", missingLabels)));
        }
        failures.forEach(failure -> all.add(Problem.during(name, failure)));
        String details = all.stream().map(Problem::details).collect(Collectors.joining("\n"));
        return all.stream().findFirst().map(first -> new Problem(first.summary(), details));
    }

    private void match(List<String> gameIds, List<String> shown) {
        shown.stream()
                .filter(id -> !gameIds.contains(id))
                .map(id ->
                        PluginTexts.text("failed.stray-view", name, BadInput.excerpt(id), String.join(", ", gameIds)))
                .forEach(mismatches::add);
        gameIds.stream()
                .filter(id -> !shown.contains(id))
                .map(id -> PluginTexts.text("failed.no-view", name, id))
                .forEach(mismatches::add);
    }

    private void readLabels(Game<?, ?, ?> game) {
        Labels labels = new Labels(game.messages(), game.id(), this::note);
        OptionSheet sheet = game.sheet();
        Stream.of(labels.name(), labels.summary()).forEach(PackCheck::read);
        sheet.levels().forEach(level -> read(labels.level(level.key())));
        sheet.sections().forEach(section -> read(labels.section(section)));
        for (Option<?> option : sheet.options()) {
            read(labels.option(option));
            labels.hint(option).ifPresent(PackCheck::read);
            if (option.kind() instanceof Kind.Choice<?> choice) {
                choice.names().forEach(value -> read(labels.value(option, value)));
            }
        }
        if (game.hasScore()) {
            read(game.describeScore(1, sheet.defaults()));
        }
    }

    /** A text is looked up only when it is put into words. */
    private static void read(Text text) {
        text.in(Locale.ENGLISH);
        text.in(Locale.JAPANESE);
    }

    private void note(Throwable failure) {
        if (failure instanceof MissingResourceException missing) {
            missingLabels.add(Problem.labelOf(missing));
        } else {
            failures.add(failure);
        }
    }

    private Text labelSummary() {
        String named = missingLabels.stream().limit(MAX_LABELS_NAMED).collect(Collectors.joining(", "));
        return missingLabels.size() == 1
                ? PluginTexts.text("failed.label", name, named)
                : PluginTexts.text(
                        "failed.labels",
                        name,
                        missingLabels.size(),
                        missingLabels.size() > MAX_LABELS_NAMED ? named + ", …" : named);
    }
}
