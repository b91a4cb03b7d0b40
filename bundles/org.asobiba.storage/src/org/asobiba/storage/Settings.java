package org.asobiba.storage;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.asobiba.core.Game;
import org.asobiba.core.option.BadOption;
import org.asobiba.core.option.Level;
import org.asobiba.core.option.Option;
import org.asobiba.core.option.OptionSheet;
import org.asobiba.core.option.Options;
import org.asobiba.core.platform.Variant;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;

/**
 * The application's settings and each game's options. They are held as text, so those of a plug-in that is away are
 * kept, and one bad value spoils no other.
 */
public final class Settings {
    private static final Messages MESSAGES = Messages.beside(Settings.class);
    private static final String FILE = "settings.txt";
    private static final Envelope ENVELOPE = new Envelope("asobiba-settings", 1);
    static final Format<Map<String, String>> FORMAT = new Format<>(Settings::read, Settings::write, 1);

    private final Audience audience;
    private final Consumer<Map<String, String>> keeper;
    private final Set<String> complainedOf = ConcurrentHashMap.newKeySet();
    private volatile Map<String, String> texts;

    private Settings(Map<String, String> texts, Audience audience, Consumer<Map<String, String>> keeper) {
        this.texts = texts;
        this.audience = audience;
        this.keeper = keeper;
    }

    /** The settings as they are on disk now. This touches no file, and changes to it are not kept. */
    public static Settings peek(Path folder) {
        Map<String, String> texts =
                StoredFile.peek(folder.resolve(FILE), FORMAT).orElse(Map.of());
        return new Settings(texts, new Audience(), changed -> {});
    }

    static Settings load(Disk disk, Audience audience) {
        StoredFile<Map<String, String>> file = new StoredFile<>(disk.folder().resolve(FILE), FORMAT, disk, audience);
        AtomicReference<Map<String, String>> latest =
                new AtomicReference<>(file.load().orElse(Map.of()));
        Disk.Job job = () -> file.store(Optional.of(latest.get()));
        return new Settings(latest.get(), audience, changed -> {
            latest.set(changed);
            disk.schedule(job);
        });
    }

    /** A setting of the whole application. */
    public <T> T get(Option<T> option) {
        return withStored(Options.NONE, option, option.key()).get(option);
    }

    /** Changes a setting of the whole application. A value out of range is a {@link BadOption}. */
    public <T> void set(Option<T> option, T value) {
        String text = Options.NONE.with(option, value).text(option);
        change(changed -> changed.put(option.key(), text));
    }

    /** The options for a game's next match, which are sure to go together. */
    public Options options(Game<?, ?, ?> game) {
        OptionSheet sheet = game.sheet();
        Options level = storedLevel(game);
        Options options = level;
        for (Option<?> option : sheet.options()) {
            options = withStored(options, option, optionKey(game, option));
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

    private Options withStored(Options options, Option<?> option, String key) {
        String text = texts.get(key);
        try {
            return text == null ? options : options.withText(option, text);
        } catch (BadOption e) {
            complain(key, e.reason());
            return options;
        }
    }

    private void complain(String key, Text reason) {
        if (complainedOf.add(key)) {
            audience.notice(MESSAGES.text("bad-setting", key, reason));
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
            keeper.accept(changed);
        }
        audience.settingsChanged();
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
        return game.id() + ".option." + option.key();
    }

    private static Map<String, String> read(String text) {
        Map<String, String> texts = new TreeMap<>();
        ENVELOPE.unwrap(text, line -> {
            String[] parts = line.split("=", 2);
            String key = parts[0].strip().toLowerCase(Locale.ROOT);
            if (parts.length < 2 || !key.matches("[a-z0-9][a-z0-9.-]*")) {
                throw new IllegalArgumentException(line);
            }
            texts.put(key, parts[1].strip());
        });
        return texts;
    }

    private static String write(Map<String, String> texts) {
        return ENVELOPE.wrap(texts.entrySet().stream().map(entry -> entry.getKey() + "=" + entry.getValue()));
    }
}
