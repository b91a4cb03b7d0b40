package org.asobiba.reversi.view.records;

import java.util.Optional;
import org.asobiba.reversi.records.RecordDetails;

/** What outlasts one board, because opening a record replaces the board that opened it. */
public final class OpenedRecords {
    private Optional<RecordIndex> records = Optional.empty();
    private Optional<RecordDetails> arriving = Optional.empty();

    /** The details of the record for which a board is being made, if it is for one. They are given only once. */
    public Optional<RecordDetails> takeArrival() {
        Optional<RecordDetails> details = arriving;
        arriving = Optional.empty();
        return details;
    }

    void announce(RecordDetails details) {
        arriving = Optional.of(details);
    }

    Optional<RecordIndex> records() {
        return records;
    }

    void keep(RecordIndex latest) {
        records = Optional.of(latest);
    }
}
