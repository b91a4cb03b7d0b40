package org.asobiba.reversi.records;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;

/** The start of a PGN game as Edax gives it: rows from 8 to 1, {@code p} black, {@code P} white, digits for gaps. */
final class Fen {
    private static final Pattern SHAPE = Pattern.compile("(?<rows>[pP1-8/]{15,71}) +(?<mover>[bw])(?: .*)?");
    private static final Pattern DIGIT = Pattern.compile("\\d");
    private static final Pattern GAP = Pattern.compile("-+");

    private Fen() {}

    static Optional<Position> parse(String fen) {
        Matcher parts = SHAPE.matcher(fen.strip());
        if (!parts.matches()) {
            return Optional.empty();
        }
        String rows = DIGIT.matcher(parts.group("rows")).replaceAll(gap -> "-".repeat(Integer.parseInt(gap.group())));
        if (!rows.matches("([^/]{8}/){7}[^/]{8}")) {
            return Optional.empty();
        }
        String cells = reversed(rows.split("/"), "").replace('p', 'X').replace('P', 'O');
        return Optional.of(Positions.of(cells, parts.group("mover")));
    }

    static String format(Position position) {
        String rows =
                reversed(position.drawing().split("\n"), "/").replace('X', 'p').replace('O', 'P');
        return GAP.matcher(rows).replaceAll(gap -> Integer.toString(gap.group().length()))
                + (position.toMove() == DiscColour.BLACK ? " b" : " w")
                + " - - 0 1";
    }

    private static String reversed(String[] rows, String separator) {
        List<String> reversed = Arrays.asList(rows);
        Collections.reverse(reversed);
        return String.join(separator, reversed);
    }
}
