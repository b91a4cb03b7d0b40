package org.asobiba.reversi.records;

import java.util.List;

/**
 * What a file or a pasted text holds.
 *
 * @param format the format of its first game, as its content showed
 * @param entries its games in order: at least one, though all may be skipped
 */
public record RecordFile(Format format, List<RecordEntry> entries) {
    /** Keeps its own copy of the entries. */
    public RecordFile {
        entries = List.copyOf(entries);
    }

    /** The games that replay. */
    public List<RecordEntry.Game> games() {
        return only(RecordEntry.Game.class);
    }

    /** The games that do not. */
    public List<RecordEntry.Skipped> skipped() {
        return only(RecordEntry.Skipped.class);
    }

    private <T extends RecordEntry> List<T> only(Class<T> kind) {
        return entries.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    /** The formats that are read. */
    public enum Format {
        TRANSCRIPT,
        PGN,
        GGF,
        WTHOR,
        POSITIONS,
        SGF,
        QUEST,
        EGAROUCID,
        SENSEI,
        NUMBERED_DIAGRAM,
        SAVE
    }
}
