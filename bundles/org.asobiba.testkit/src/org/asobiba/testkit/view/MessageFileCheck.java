package org.asobiba.testkit.view;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.text.MessageFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** Reads the message files beside some classes, so that a message is checked even if no seeded game shows it. */
final class MessageFileCheck {
    /** A doubled apostrophe stands for itself, and a pair round braces quotes them. */
    private static final Pattern MEANT = Pattern.compile("''|'[{}][^']*'");

    private final List<String> faults = new ArrayList<>();

    private MessageFileCheck() {}

    static void run(List<Class<?>> anchors) {
        MessageFileCheck check = new MessageFileCheck();
        anchors.forEach(check::checkBeside);
        assertEquals(List.of(), check.faults.stream().distinct().toList(), "messages are faulty");
    }

    private void checkBeside(Class<?> anchor) {
        Set<String> english = checkFile(anchor, "messages.properties");
        Set<String> japanese = checkFile(anchor, "messages_ja.properties");
        Set<String> kana = checkFile(anchor, "messages_ja_Hira.properties");
        needAll(anchor, english, japanese, "messages_ja.properties");
        needAll(anchor, japanese, english, "messages.properties");
        needAll(anchor, kana, english, "messages.properties");
    }

    private void needAll(Class<?> anchor, Set<String> wanted, Set<String> present, String file) {
        wanted.stream().filter(key -> !present.contains(key)).forEach(key -> fault(anchor, file, key, "is missing"));
    }

    /** Checks each pattern in a file, and gives its keys. */
    private Set<String> checkFile(Class<?> anchor, String file) {
        Properties messages = read(anchor, file);
        Set<String> keys = new TreeSet<>(messages.stringPropertyNames());
        for (String key : keys) {
            String pattern = messages.getProperty(key);
            if (MEANT.matcher(pattern).replaceAll("").contains("'")) {
                fault(anchor, file, key, "has a bare apostrophe: write ’ or ''");
            }
            try {
                new MessageFormat(pattern, Locale.ROOT).toPattern();
            } catch (IllegalArgumentException e) {
                fault(anchor, file, key, "is not a MessageFormat pattern: " + e.getMessage());
            }
        }
        return keys;
    }

    private void fault(Class<?> anchor, String file, String key, String what) {
        faults.add(anchor.getPackageName().replace('.', '/') + "/" + file + ": " + key + " " + what);
    }

    private static Properties read(Class<?> anchor, String file) {
        Properties messages = new Properties();
        try (InputStream in = anchor.getResourceAsStream(file)) {
            if (in != null) {
                messages.load(new InputStreamReader(in, StandardCharsets.UTF_8));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return messages;
    }
}
