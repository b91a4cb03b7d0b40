package org.asobiba.reversi.study.library;

import java.util.HashMap;
import java.util.Map;

/** Keeps one copy of each name and its search key for all the files that are read together. */
final class NamePool {
    private final Map<String, Name> names = new HashMap<>();

    Name of(String text) {
        return names.computeIfAbsent(text, known -> new Name(known, SearchWords.key(known)));
    }

    /** A player or an event. */
    record Name(String text, String key) {}
}
