package org.asobiba.storage;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.asobiba.core.Game;
import org.asobiba.core.option.BadOption;
import org.asobiba.core.option.Level;
import org.asobiba.core.option.Option;
import org.asobiba.core.option.OptionSheet;
import org.asobiba.core.option.Options;
import org.asobiba.core.platform.LineFormat;
import org.asobiba.core.platform.Variant;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;

/**
 * One person's settings and options for each game, or the settings that everybody shares. They are held as text, so
 * those of a plug-in that is away are kept, and one bad value spoils no other.
 */
public final class Settings {
    static final FileFormat<Map<String, String>> FORMAT = new FileFormat<>(Settings::read, Settings::write, 1);

    private static final Messages MESSAGES = Messages.beside(Settings.class);
    private static final LineFormat LINES = new LineFormat("asobiba-settings", 1);
    private static final Pattern KEY = Pattern.compile("[a-z0-9][a-z0-9.-]*");

    private final StoreFolder folder;
    private final StoredFile<Map<String, String>> file;
    private final WriteQueue.Job job = this::writeFile;
    private final Set<String> complainedOf = ConcurrentHashMap.newKeySet();
    private volatile Map<String, String> texts = Map.of();
    private Optional<Settings> writtenFirst = Optional.empty();

    Settings(StoreFolder folder) {
        this.folder = folder;
        file = folder.file("settings.txt", FORMAT);
    }

    /** Reads the file. On the storage thread. */
    void load() {
        texts = file.load().orElse(Map.of());
    }

    /** Moves some lines to other settings. They leave this file only once they are in the other. */
    void moveTo(Settings target, Predicate<String> keys) {
        Map<String, String> moving = new TreeMap<>(texts);
        moving.keySet().removeIf(keys.negate());
        if (!moving.isEmpty() && !target.file.isLeftAlone()) {
            writtenFirst = Optional.of(target);
            target.change(changed -> changed.putAll(moving));
            change(changed -> changed.keySet().removeAll(moving.keySet()));
        }
    }

    /** The people who last sat down to a game with this person, in the order given. Some may since have been removed. */
    public List<PersonId> lastTable(String gameId) {
        return Stream.of(texts.getOrDefault(tableKey(gameId), "").split("\\h+"))
                .filter(PersonId::isWellFormed)
                .map(PersonId::parse)
                .toList();
    }

    public void setLastTable(String gameId, List<PersonId> people) {
        String text = people.stream().map(PersonId::text).collect(Collectors.joining(" "));
        change(changed -> changed.put(tableKey(gameId), text));
    }

    /** A setting that belongs to no one game. */
    public <T> T get(Option<T> option) {
        return withStored(Options.NONE, option, option.key(), texts).get(option);
    }

    /** Changes a setting that belongs to no one game. A value out of range is a {@link BadOption}. */
    public <T> void set(Option<T> option, T value) {
        String text = Options.NONE.with(option, value).text(option);
        change(changed -> changed.put(option.key(), text));
    }

    /** The options for a game's next match, which are sure to go together. */
    public Options options(Game<?, ?, ?> game) {
        OptionSheet sheet = game.sheet();
        Options level = storedLevel(game);
        Options options = level;
        Map<String, String> stored = migrated(game, texts);
        for (Option<?> option : sheet.options()) {
            options = withStored(options, option, optionKey(game, option), stored);
        }
        try {
            game.rules(options);
            return options;
        } catch (BadOption e) {
            complain(game.id() + "." + e.key(), e.reason());
            Option<?> blamed = sheet.option(e.key());
            Options mended = options.withText(blamed, level.text(blamed));
            Options atLevel = sheet.atLevel(options, sheet.levelOf(level));
            return Stream.of(mended, atLevel)
                    .filter(each -> goTogether(game, each))
                    .findFirst()
                    .orElse(level);
        }
    }

    /** Stores a game's options as a level and what differs from it, so that they follow a level that is retuned. */
    public void setOptions(Game<?, ?, ?> game, Options options) {
        OptionSheet sheet = game.sheet();
        String level = sheet.levelOf(options);
        Options plain = new Variant(level, Map.of()).applyTo(sheet, Options.NONE);
        change(changed -> {
            // A line under an option's old key would otherwise come back into force when the new one is at its default.
            changed.keySet().retainAll(migrated(game, changed).keySet());
            changed.put(levelKey(game), level);
            for (Option<?> option : sheet.options()) {
                if (options.text(option).equals(plain.text(option))) {
                    changed.remove(optionKey(game, option));
                } else {
                    changed.put(optionKey(game, option), options.text(option));
                }
            }
        });
    }

    private Options storedLevel(Game<?, ?, ?> game) {
        String level = texts.getOrDefault(levelKey(game), Level.CUSTOM);
        try {
            return new Variant(level.toLowerCase(Locale.ROOT), Map.of()).applyTo(game.sheet(), Options.NONE);
        } catch (BadInput e) {
            complain(levelKey(game), e.reason());
            return game.sheet().defaults();
        }
    }

    private Options withStored(Options options, Option<?> option, String key, Map<String, String> stored) {
        String text = stored.get(key);
        try {
            return text == null ? options : options.withText(option, text);
        } catch (BadOption e) {
            complain(key, e.reason());
            return options;
        }
    }

    /** All the lines, with those of one game's options in the words of its present version. */
    private static Map<String, String> migrated(Game<?, ?, ?> game, Map<String, String> lines) {
        String prefix = optionPrefix(game);
        Map<String, String> own = new HashMap<>();
        Map<String, String> all = new HashMap<>();
        lines.forEach((key, text) -> {
            if (key.startsWith(prefix)) {
                own.put(key.substring(prefix.length()), text);
            } else {
                all.put(key, text);
            }
        });
        game.sheet().migration().options(own).forEach((key, text) -> all.put(prefix + key, text));
        return all;
    }

    private void complain(String key, Text reason) {
        if (complainedOf.add(key)) {
            folder.listeners().notice(MESSAGES.text("bad-setting", key, reason));
        }
    }

    private void change(Consumer<Map<String, String>> edit) {
        synchronized (this) {
            Map<String, String> changed = new TreeMap<>(texts);
            edit.accept(changed);
            if (changed.equals(texts)) {
                return;
            }
            texts = changed;
            folder.schedule(job);
        }
        folder.listeners().settingsChanged();
    }

    private void writeFile() throws IOException {
        if (writtenFirst.isPresent()) {
            writtenFirst.get().writeFile();
            writtenFirst = Optional.empty();
        }
        file.store(Optional.of(texts));
    }

    private static String tableKey(String gameId) {
        return gameId + ".table";
    }

    private static boolean goTogether(Game<?, ?, ?> game, Options options) {
        try {
            game.rules(options);
            return true;
        } catch (BadOption e) {
            return false;
        }
    }

    private static String levelKey(Game<?, ?, ?> game) {
        return game.id() + ".level";
    }

    private static String optionKey(Game<?, ?, ?> game, Option<?> option) {
        return optionPrefix(game) + option.key();
    }

    private static String optionPrefix(Game<?, ?, ?> game) {
        return game.id() + ".option.";
    }

    private static Map<String, String> read(String text, Consumer<Text> skipped) {
        Map<String, String> texts = new TreeMap<>();
        LINES.read(
                text,
                line -> {
                    String[] parts = line.text().split("=", 2);
                    String key = parts[0].strip().toLowerCase(Locale.ROOT);
                    if (parts.length < 2 || !KEY.matcher(key).matches()) {
                        throw new IllegalArgumentException(key);
                    }
                    texts.put(key, parts[1].strip());
                },
                skipped);
        return texts;
    }

    private static String write(Map<String, String> texts) {
        return LINES.write(texts.entrySet().stream().map(entry -> entry.getKey() + "=" + entry.getValue()));
    }
}
