package org.asobiba.ui.access;

import java.util.Collection;

/** Joins lines for a voice, which pauses at a full stop and runs on over a line break. */
final class Sentences {
    private static final String STOPS = ".!?…:。！？：";

    private Sentences() {}

    static String join(Collection<String> parts) {
        StringBuilder joined = new StringBuilder();
        parts.stream()
                .flatMap(String::lines)
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .forEach(line -> {
                    if (!joined.isEmpty()) {
                        joined.append(STOPS.indexOf(joined.charAt(joined.length() - 1)) < 0 ? ". " : " ");
                    }
                    joined.append(line);
                });
        return joined.toString();
    }
}
