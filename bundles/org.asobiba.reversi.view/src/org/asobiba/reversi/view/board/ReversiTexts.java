package org.asobiba.reversi.view.board;

import java.util.List;
import java.util.stream.Stream;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.model.play.Placement;

/** What both games say. */
public final class ReversiTexts {
    private static final Messages MESSAGES = Messages.beside(ReversiTexts.class);

    private ReversiTexts() {}

    /** "Black" or "White". */
    public static Text name(DiscColour colour) {
        return MESSAGES.text(colour == DiscColour.BLACK ? "black" : "white");
    }

    /** A square and what is on it, then the notes that say anything: "d3, empty, legal move". */
    public static Text cell(Position position, Square square, Text... notes) {
        Text content = MESSAGES.text(position.at(square)
                .map(colour -> colour == DiscColour.BLACK ? "black-disc" : "white-disc")
                .orElse("empty"));
        List<Text> parts = Stream.concat(Stream.of(Text.of(square), content), Stream.of(notes))
                .toList();
        return locale -> Text.join(MESSAGES.text("comma").in(locale), parts).in(locale);
    }

    /** The note for a legal move, if it is one. */
    public static Text legalIf(boolean legal) {
        return legal ? MESSAGES.text("legal") : Text.NONE;
    }

    /** The note for a side's last move, if it is one. */
    public static Text lastIf(boolean last) {
        return last ? MESSAGES.text("last") : Text.NONE;
    }

    /** A move, for someone who cannot see it. */
    public static Text narrate(Placement move) {
        return MESSAGES.text(
                "played",
                name(move.colour()),
                Text.of(move.square()),
                Long.bitCount(move.before().flips(move.square())));
    }

    /** That a player has won. */
    public static Text wins(Text name) {
        return MESSAGES.text("wins", name);
    }

    /** Both counts. */
    public static Text counts(int black, int white) {
        return MESSAGES.text("counts", black, white);
    }

    /** A number of discs with its sign. */
    public static Text signed(int discs) {
        return Text.of(discs > 0 ? "+" + discs : discs < 0 ? "−" + -discs : "0");
    }
}
