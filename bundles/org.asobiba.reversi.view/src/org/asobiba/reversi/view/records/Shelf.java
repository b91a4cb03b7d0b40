package org.asobiba.reversi.view.records;

import java.util.Optional;
import org.asobiba.reversi.records.Details;

/** What outlasts one board, because opening a record replaces the board that opened it. */
public final class Shelf {
    private Optional<Catalogue> catalogue = Optional.empty();
    private Optional<Details> arriving = Optional.empty();

    /** The details of the record for which a board is being made, if it is for one. They are given only once. */
    public Optional<Details> takeArrival() {
        Optional<Details> details = arriving;
        arriving = Optional.empty();
        return details;
    }

    void announce(Details details) {
        arriving = Optional.of(details);
    }

    Optional<Catalogue> catalogue() {
        return catalogue;
    }

    void keep(Catalogue latest) {
        catalogue = Optional.of(latest);
    }
}
