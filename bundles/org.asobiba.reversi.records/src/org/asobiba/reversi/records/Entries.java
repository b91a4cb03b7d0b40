package org.asobiba.reversi.records;

import java.util.ArrayList;
import java.util.List;
import org.asobiba.core.text.BadInput;

/** Numbers the games of a file as they are read, and holds them to the limit. */
final class Entries {
    private final List<Entry> entries = new ArrayList<>();

    void add(Replayer game, Details details) {
        if (entries.size() == Records.MAX_GAMES) {
            throw new BadInput(Words.of("too-many-games", Records.MAX_GAMES));
        }
        entries.add(game.entry(entries.size() + 1, details));
    }

    List<Entry> list() {
        return entries;
    }
}
