package org.asobiba.reversi.records;

import java.util.ArrayList;
import java.util.List;
import org.asobiba.core.text.BadInput;

/** Numbers the games of a file as they are read, and holds them to the limit. */
final class Entries {
    private final List<RecordEntry> entries = new ArrayList<>();

    void add(Replayer game, RecordDetails details) {
        if (entries.size() == RecordReader.MAX_GAMES) {
            throw new BadInput(RecordTexts.of("too-many-games", RecordReader.MAX_GAMES));
        }
        entries.add(game.entry(entries.size() + 1, details));
    }

    List<RecordEntry> list() {
        return entries;
    }
}
