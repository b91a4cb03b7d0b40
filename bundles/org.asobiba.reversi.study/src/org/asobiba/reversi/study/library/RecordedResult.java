package org.asobiba.reversi.study.library;

import java.util.Optional;
import org.asobiba.reversi.model.board.Bitboards;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.records.RecordDetails;
import org.asobiba.reversi.records.Termination;

/** How a game of the library ended. */
public sealed interface RecordedResult {
    /** Who won. Nobody did in a draw, or in a game whose end is not known. */
    Optional<DiscColour> winner();

    /** The result of a record. What it says of a resignation or the clock comes before the discs. */
    static RecordedResult of(RecordDetails details, Position end) {
        if (details.termination().isPresent()) {
            return new Decided(details.termination().get());
        }
        return end.isOver() ? new Counted(end.officialCount(DiscColour.BLACK)) : new Unfinished();
    }

    /** Played to the end. The empty squares are in the winner's score. */
    record Counted(int black) implements RecordedResult {
        /** White's score. */
        public int white() {
            return Bitboards.SQUARES - black;
        }

        @Override
        public Optional<DiscColour> winner() {
            return black == white()
                    ? Optional.empty()
                    : Optional.of(black > white() ? DiscColour.BLACK : DiscColour.WHITE);
        }
    }

    /** Ended by resignation, the clock or agreement. */
    record Decided(Termination termination) implements RecordedResult {
        @Override
        public Optional<DiscColour> winner() {
            return termination.winner();
        }
    }

    /** The record stops early, and does not say why. */
    record Unfinished() implements RecordedResult {
        @Override
        public Optional<DiscColour> winner() {
            return Optional.empty();
        }
    }
}
