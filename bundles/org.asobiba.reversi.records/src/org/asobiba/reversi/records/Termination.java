package org.asobiba.reversi.records;

import java.util.Locale;
import java.util.Optional;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.model.board.DiscColour;

/** A result that the discs on the board do not give. Only this is taken from a record's word, and never a score. */
public enum Termination {
    BLACK_RESIGNED,
    WHITE_RESIGNED,
    BLACK_OUT_OF_TIME,
    WHITE_OUT_OF_TIME,
    /** Black lost for another reason, such as leaving the table. */
    BLACK_FORFEITED,
    /** White lost for another reason. */
    WHITE_FORFEITED,
    DRAW_AGREED;

    /** The game that this side resigned. */
    public static Termination resignation(DiscColour loser) {
        return loser == DiscColour.BLACK ? BLACK_RESIGNED : WHITE_RESIGNED;
    }

    /** The game that this side lost on time. */
    public static Termination time(DiscColour loser) {
        return loser == DiscColour.BLACK ? BLACK_OUT_OF_TIME : WHITE_OUT_OF_TIME;
    }

    /** The game that this side lost for another reason. */
    public static Termination forfeit(DiscColour loser) {
        return loser == DiscColour.BLACK ? BLACK_FORFEITED : WHITE_FORFEITED;
    }

    /** Who won. Nobody did in a draw. */
    public Optional<DiscColour> winner() {
        return switch (this) {
            case WHITE_RESIGNED, WHITE_OUT_OF_TIME, WHITE_FORFEITED -> Optional.of(DiscColour.BLACK);
            case BLACK_RESIGNED, BLACK_OUT_OF_TIME, BLACK_FORFEITED -> Optional.of(DiscColour.WHITE);
            case DRAW_AGREED -> Optional.empty();
        };
    }

    /** As in "White won by resignation". */
    public Text text() {
        return RecordTexts.of("termination." + name().toLowerCase(Locale.ROOT));
    }
}
