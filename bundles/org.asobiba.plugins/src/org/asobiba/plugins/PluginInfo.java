package org.asobiba.plugins;

import java.io.IOException;
import java.io.StringReader;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.asobiba.core.platform.TextFiles;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Text;
import org.osgi.framework.Constants;
import org.osgi.framework.Version;

/**
 * What a plug-in says of itself in its manifests, so that it can be shown without running any of its code.
 *
 * @param provider empty if it names none
 * @param games the name of each game by its id, in the plug-in's order
 */
public record PluginInfo(String id, Text name, Text provider, String version, Map<String, Text> games) {
    /** The header by which a bundle says which plug-in it belongs to. */
    static final String PLUGIN = "Asobiba-Plugin";
    /** The header in which one bundle of a plug-in lists the ids of its games. */
    static final String GAMES = "Asobiba-Games";

    private static final Pattern ID = Pattern.compile("[a-z0-9][a-z0-9-]{0,39}");

    public PluginInfo {
        games = Collections.unmodifiableMap(new LinkedHashMap<>(games));
    }

    /** For a pack that cannot be read. */
    static PluginInfo blank(String id) {
        return new PluginInfo(id, Text.of(id), Text.NONE, "", Map.of());
    }

    /** Reads the bundle that lists the games, given its headers and a way to its files. */
    static PluginInfo read(String id, Function<String, String> header, Function<String, Optional<byte[]>> files) {
        String base = header.apply(Constants.BUNDLE_LOCALIZATION);
        base = base.isEmpty() ? Constants.BUNDLE_LOCALIZATION_DEFAULT_BASENAME : base;
        Translations words =
                new Translations(load(files.apply(base + ".properties")), load(files.apply(base + "_ja.properties")));
        Map<String, Text> games = new LinkedHashMap<>();
        Stream.of(header.apply(GAMES).split(","))
                .map(String::strip)
                .filter(game -> !game.isEmpty())
                .forEach(game -> games.put(game, words.find(game + ".name").orElse(Text.of(game))));
        Text name = words.find("plugin.name")
                .or(() -> games.values().stream().findFirst())
                .orElse(Text.of(id));
        String vendor = header.apply(Constants.BUNDLE_VENDOR);
        Text provider = vendor.startsWith("%") ? words.find(vendor.substring(1)).orElse(Text.NONE) : plain(vendor);
        Version version = Version.parseVersion(header.apply(Constants.BUNDLE_VERSION));
        String release = version.getMajor() + "." + version.getMinor() + "." + version.getMicro();
        return new PluginInfo(id, name, provider, release, games);
    }

    static boolean isId(String text) {
        return ID.matcher(text).matches();
    }

    /** The names of its games on one line. */
    public Text gameNames() {
        return locale -> Text.join(PluginTexts.text("list-separator").in(locale), List.copyOf(games.values()))
                .in(locale);
    }

    /** Text from a pack, which is not trusted to be short or on one line. */
    private static Text plain(String words) {
        return Text.of(BadInput.excerpt(words));
    }

    private static Properties load(Optional<byte[]> file) {
        Properties properties = new Properties();
        try {
            properties.load(new StringReader(file.map(TextFiles::decode).orElse("")));
        } catch (IOException | IllegalArgumentException | BadInput unreadable) {
            // Ids stand in for the names.
        }
        return properties;
    }

    private record Translations(Properties english, Properties japanese) {
        Optional<Text> find(String key) {
            return Optional.ofNullable(english.getProperty(key)).map(words -> {
                Text inEnglish = plain(words);
                Text inJapanese = plain(japanese.getProperty(key, words));
                return locale -> ("ja".equals(locale.getLanguage()) ? inJapanese : inEnglish).in(locale);
            });
        }
    }
}
