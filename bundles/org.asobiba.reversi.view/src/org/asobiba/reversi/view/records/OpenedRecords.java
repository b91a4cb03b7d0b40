package org.asobiba.reversi.view.records;

import java.util.Optional;

/** The last file of many games that was opened. Choosing one replaces the board, so this is kept by the part. */
public final class OpenedRecords {
    private Optional<RecordIndex> latest = Optional.empty();

    Optional<RecordIndex> latest() {
        return latest;
    }

    void keep(RecordIndex records) {
        latest = Optional.of(records);
    }
}
