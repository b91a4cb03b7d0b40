package org.asobiba.reversi.school.reasons;

import java.util.List;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.model.board.Square;

/** Why a move is good, or a mistake. */
public sealed interface Reason {
    /** One sentence, which names the move. */
    Text words();

    /** The bitboard of the squares to mark, on the board as it stands before the move. */
    long squares();

    /** The moves on which it rests, from the move itself on, with the passes left out. */
    List<Square> line();

    /** A fact about the position or the line. */
    record Fact(Motif motif, Text words, long squares, List<Square> line) implements Reason {
        /** Copies the line. */
        public Fact {
            line = List.copyOf(line);
        }
    }

    /** No plain fact applies, so the line itself is shown. */
    record LineOnly(Text words, List<Square> line) implements Reason {
        /** Copies the line. */
        public LineOnly {
            line = List.copyOf(line);
        }

        @Override
        public long squares() {
            return 0;
        }
    }
}
