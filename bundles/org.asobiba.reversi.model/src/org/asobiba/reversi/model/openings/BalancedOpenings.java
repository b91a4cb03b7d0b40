package org.asobiba.reversi.model.openings;

import java.util.List;
import org.asobiba.core.Dice;
import org.asobiba.reversi.model.board.Square;

/**
 * Random lines of eight moves after which our engine sees an even game. They take both players out of what they know by
 * heart. {@code releng/reversi-openings/generate} writes the list.
 */
public final class BalancedOpenings {
    /** How many moves each has. */
    public static final int LENGTH = 8;

    private static final List<String> TRANSCRIPTS = OpeningFile.lines("balanced.txt");

    private BalancedOpenings() {}

    /** The moves of each, from f5 and with no pass among them. A later release may have other lines. */
    public static List<List<Square>> all() {
        return TRANSCRIPTS.stream().map(OpeningFile::moves).toList();
    }

    /** The moves of one, drawn at random. */
    public static List<Square> pick(Dice dice) {
        return OpeningFile.moves(dice.pick(TRANSCRIPTS).orElseThrow());
    }
}
