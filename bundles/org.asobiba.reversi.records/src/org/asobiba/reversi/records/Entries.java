package org.asobiba.reversi.records;

import java.util.ArrayList;
import java.util.List;
import org.asobiba.core.text.BadInput;

/** Numbers the games of a file as they are read, and holds them to the limit. */
final class Entries {
    private final List<RecordEntry> entries = new ArrayList<>();
    private RecordFile.Format first = RecordFile.Format.TRANSCRIPT;

    void add(RecordFile.Format format, Replayer game, RecordDetails details) {
        if (entries.size() == RecordReader.MAX_GAMES) {
            throw new BadInput(RecordTexts.of("too-many-games", RecordReader.MAX_GAMES));
        }
        first = entries.isEmpty() ? format : first;
        entries.add(game.entry(entries.size() + 1, details));
    }

    boolean isEmpty() {
        return entries.isEmpty();
    }

    /** What was read. To have found no game is a {@link BadInput}. */
    RecordFile file() {
        if (entries.isEmpty()) {
            throw new BadInput(RecordTexts.of("no-game"));
        }
        return new RecordFile(first, entries);
    }
}
