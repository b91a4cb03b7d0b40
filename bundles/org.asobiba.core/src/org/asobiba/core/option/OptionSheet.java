package org.asobiba.core.option;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Messages;

/**
 * All that can be set for one game. Its preference page, its level menu and the command line are made from this.
 *
 * @param sections the options, under their headings
 * @param levels from easiest to hardest
 * @param defaultLevel the key of the level at which a new player starts
 * @param migration how it has changed since the game's first release
 */
public record OptionSheet(List<Section> sections, List<Level> levels, String defaultLevel, OptionMigration migration) {
    private static final Messages MESSAGES = Messages.beside(OptionSheet.class);

    /** Checks that the default is one of the levels, and that the migration leads to this sheet. */
    public OptionSheet {
        sections = List.copyOf(sections);
        levels = List.copyOf(levels);
        if (!levels.stream().map(Level::key).toList().contains(defaultLevel)) {
            throw new IllegalArgumentException("no such default level: " + defaultLevel);
        }
        migration.checkAgainst(
                sections.stream()
                        .flatMap(section -> section.options().stream())
                        .map(Option::key)
                        .toList(),
                levels.stream().map(Level::key).toList());
    }

    /** A sheet in which nothing has been renamed or retired. */
    public OptionSheet(List<Section> sections, List<Level> levels, String defaultLevel) {
        this(sections, levels, defaultLevel, OptionMigration.NONE);
    }

    /** The same sheet, able to read what earlier releases stored. */
    public OptionSheet withMigration(OptionMigration changes) {
        return new OptionSheet(sections, levels, defaultLevel, changes);
    }

    /** Every option, in the order shown. */
    public List<Option<?>> options() {
        List<Option<?>> all = new ArrayList<>();
        for (Section section : sections) {
            all.addAll(section.options());
        }
        return Collections.unmodifiableList(all);
    }

    /** The values with which a new player starts. */
    public Options defaults() {
        return atLevel(Options.NONE, defaultLevel);
    }

    /**
     * The values moved to a level. Those that levels do not set are kept.
     *
     * @throws BadInput if there is no such level
     */
    public Options atLevel(Options values, String levelKey) {
        Level level = find(levels, Level::key, migration.level(levelKey), "no-such-level");
        Options result = values;
        for (Option<?> option : options()) {
            if (option.role() == Option.Role.LEVEL
                    && !values.get(option).equals(level.values().get(option))) {
                result = result.withText(option, level.values().text(option));
            }
        }
        return result;
    }

    /** The key of the level that these values amount to, or {@link Level#CUSTOM}. */
    public String levelOf(Options values) {
        return levelOf(values, option -> true);
    }

    /** The step of the ladder on which these values are: their level, whatever the player's handicaps. */
    public String stepOf(Options values) {
        String exact = levelOf(values);
        return Level.CUSTOM.equals(exact) ? levelOf(values, option -> !option.isHandicap()) : exact;
    }

    /**
     * The values moved to a level as a player does it, which keeps the handicaps that they have changed.
     *
     * @throws BadInput if there is no such level
     */
    public Options atStep(Options values, String levelKey) {
        String step = stepOf(values);
        Options plain = atLevel(values, Level.CUSTOM.equals(step) ? defaultLevel : step);
        Options result = atLevel(values, levelKey);
        for (Option<?> option : options()) {
            if (option.isHandicap() && !values.text(option).equals(plain.text(option))) {
                result = result.withText(option, values.text(option));
            }
        }
        return result;
    }

    private String levelOf(Options values, Predicate<Option<?>> counts) {
        List<Option<?>> deciding = options().stream()
                .filter(option -> option.role() == Option.Role.LEVEL && option.appliesTo(values))
                .filter(counts)
                .toList();
        if (deciding.isEmpty()) {
            // No level makes a difference, as when two people play a game whose levels are the computer's.
            return defaultLevel;
        }
        return levels.stream()
                .filter(level -> deciding.stream()
                        .allMatch(option ->
                                values.text(option).equals(level.values().text(option))))
                .map(Level::key)
                .findFirst()
                .orElse(Level.CUSTOM);
    }

    /**
     * The option with this key.
     *
     * @throws BadInput if there is none
     */
    public Option<?> option(String key) {
        return find(options(), Option::key, key, "no-such-option");
    }

    private static <T> T find(List<T> all, Function<T, String> keyOf, String key, String complaint) {
        return all.stream()
                .filter(each -> keyOf.apply(each).equalsIgnoreCase(key.strip()))
                .findFirst()
                .orElseThrow(() -> new BadInput(MESSAGES.text(
                        complaint,
                        BadInput.excerpt(key),
                        all.stream().map(keyOf).collect(Collectors.joining(", ")))));
    }
}
