package org.asobiba.sdk;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Starts scripts that come in pairs: {@code NAME} for a shell, and {@code NAME.cmd} for Windows. */
final class Scripts {
    static final boolean WINDOWS = System.getProperty("os.name").startsWith("Windows");

    private Scripts() {}

    /** Goes through {@code sh}, because not every tool that unpacks a zip keeps a file executable. */
    static ProcessBuilder command(Path script, List<String> arguments) {
        String path = script.toAbsolutePath().normalize().toString();
        List<String> words = new ArrayList<>(WINDOWS ? List.of(path + ".cmd") : List.of("sh", path));
        words.addAll(arguments);
        return new ProcessBuilder(words);
    }
}
