package org.asobiba.core.option;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * How a game's options and levels have changed since its first release, oldest change first. Give it to {@link
 * OptionSheet#withMigration}, and add to its end with each release.
 *
 * <pre>{@code
 * OptionMigration.NONE
 *         .renamed("clock", TIME_LIMIT)
 *         .added(SWAP, false)
 *         .retired("show-numbers")
 *         .renamedLevel("hard", "expert")
 * }</pre>
 *
 * <p>The platform applies it whenever it reads a save, a player's settings, a result, a deal code or a command. No file is
 * converted in advance, so an update cannot lose anything. A key that was given up can never be used again.
 */
public final class OptionMigration {
    /** Nothing has changed. */
    public static final OptionMigration NONE = new OptionMigration(List.of(), Map.of());

    private final List<Change> changes;
    private final Map<String, String> levels;

    private OptionMigration(List<Change> changes, Map<String, String> levels) {
        this.changes = changes;
        this.levels = levels;
    }

    /**
     * An option is new, and older saves were played as if it had this value. Settings, results and deal codes name only what
     * differs from a level, and get the level's value. So this is not needed where that is what the game did before.
     */
    public <T> OptionMigration added(Option<T> option, T valueBefore) {
        String text = Options.NONE.with(option, valueBefore).text(option);
        return then(new Change(
                Optional.empty(), Optional.of(option.key()), texts -> texts.putIfAbsent(option.key(), text)));
    }

    /** An option has a new key, and its values are written as before. */
    public OptionMigration renamed(String oldKey, Option<?> option) {
        return moved(oldKey, option, Optional::of);
    }

    /**
     * An option has given way to one of another kind or unit, under a new key.
     *
     * @param old as it was declared
     * @param convert should take the old default to the new one, since a default is not always stored
     */
    public <O, N> OptionMigration replaced(Option<O> old, Option<N> option, Function<O, N> convert) {
        return moved(
                old.key(), option, text -> old.kind().read(text).map(convert).map(option.kind()::write));
    }

    /** An option is gone, and never made a difference to the rules or to who plays. Its value is passed over. */
    public OptionMigration retired(String oldKey) {
        return then(new Change(Optional.of(oldKey), Optional.empty(), texts -> texts.remove(oldKey)));
    }

    /**
     * An option is gone, and the rules now always play as they did at its default. A save with any other value cannot be
     * replayed, so it is refused and left as it is. Such results stay in a table of their own.
     *
     * @param old as it was declared
     */
    public OptionMigration retiredAtDefault(Option<?> old) {
        return then(new Change(
                Optional.of(old.key()),
                Optional.empty(),
                texts -> texts.entrySet()
                        .removeIf(entry -> entry.getKey().equals(old.key())
                                && old.kind().read(entry.getValue()).equals(Optional.of(old.defaultValue())))));
    }

    /** A level has a new key. Its stars and results follow it. */
    public OptionMigration renamedLevel(String oldKey, String newKey) {
        Map<String, String> more = new HashMap<>(levels);
        more.replaceAll((first, latest) -> latest.equals(oldKey) ? newKey : latest);
        more.put(oldKey, newKey);
        return new OptionMigration(changes, Map.copyOf(more));
    }

    /** The present key of a level that any release named. */
    public String level(String key) {
        return levels.getOrDefault(key, key);
    }

    /** Some options that any release wrote, as text by key, in the present release's words. */
    public Map<String, String> options(Map<String, String> texts) {
        return apply(texts, change -> change.givenUp().isPresent());
    }

    /** The same for a save, which lists every option that its release had. Those {@link #added} since are filled in. */
    public Map<String, String> savedOptions(Map<String, String> texts) {
        return apply(texts, change -> true);
    }

    /** Throws if it leads to a key that the sheet lacks, or away from one that the sheet has. */
    void checkAgainst(List<String> optionKeys, List<String> levelKeys) {
        Set<String> leadsTo = new HashSet<>();
        for (Change change : changes) {
            change.givenUp().ifPresent(key -> {
                require(!optionKeys.contains(key), "the option " + key + " was given up, but is on the sheet");
                leadsTo.remove(key);
            });
            change.taken().ifPresent(leadsTo::add);
        }
        leadsTo.forEach(key -> require(optionKeys.contains(key), "the option " + key + " is not on the sheet"));
        levels.forEach((old, key) -> {
            require(!levelKeys.contains(old), "the level " + old + " was given up, but is on the sheet");
            require(levelKeys.contains(key), "the level " + key + " is not on the sheet");
        });
    }

    private static void require(boolean holds, String fault) {
        if (!holds) {
            throw new IllegalArgumentException("bad migration: " + fault);
        }
    }

    /** A value that the old option would have refused stays under the old key, so it is never taken for a new one. */
    private OptionMigration moved(String oldKey, Option<?> option, Function<String, Optional<String>> convert) {
        return then(new Change(
                Optional.of(oldKey),
                Optional.of(option.key()),
                texts -> Optional.ofNullable(texts.get(oldKey)).flatMap(convert).ifPresent(text -> {
                    texts.remove(oldKey);
                    texts.putIfAbsent(option.key(), text);
                })));
    }

    private OptionMigration then(Change change) {
        return new OptionMigration(
                Stream.concat(changes.stream(), Stream.of(change)).toList(), levels);
    }

    private Map<String, String> apply(Map<String, String> texts, Predicate<Change> wanted) {
        if (changes.isEmpty()) {
            return texts;
        }
        Map<String, String> migrated = new LinkedHashMap<>(texts);
        changes.stream().filter(wanted).forEach(change -> change.edit().accept(migrated));
        return migrated;
    }

    private record Change(Optional<String> givenUp, Optional<String> taken, Consumer<Map<String, String>> edit) {}
}
