package org.asobiba.reversi.records;

import java.util.Locale;
import java.util.stream.Collectors;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;

/** Writes a game in the formats that other programs read. Save the text as UTF-8. */
public final class RecordWriter {

    private RecordWriter() {}

    /** The moves as {@code f5d6c3}. A start that is not the standard one comes first, as in an OBF file. */
    public static String transcript(GameRecord game) {
        String moves = game.moves().stream().map(Square::toString).collect(Collectors.joining());
        if (game.start().equals(Position.START) && !moves.isEmpty()) {
            return moves;
        }
        return (game.start().cells() + ' ' + game.start().toMove().symbol() + ' ' + moves).strip();
    }

    /** The game in PGN, with its passes written and the official score. Games can be joined into one file. */
    public static String pgn(GameRecord game) {
        return pgn(GameTree.of(game));
    }

    /** The game in PGN, with its comments and variations. */
    public static String pgn(GameTree game) {
        return PgnWriter.write(game);
    }

    /** The game in SGF, with its comments and variations. Games can be joined into one file. */
    public static String sgf(GameTree game) {
        return SgfWriter.write(game);
    }

    /** The game in GGF, on one line. */
    public static String ggf(GameRecord game) {
        RecordDetails details = game.details();
        Position start = game.start();
        StringBuilder ggf = new StringBuilder("(;GM[Othello]")
                .append(property("PC", details.event()))
                .append(property("DT", details.date().replace('-', '.')))
                .append(property("PB", details.black()))
                .append(property("PW", details.white()))
                .append(property("RB", details.blackRating()))
                .append(property("RW", details.whiteRating()))
                .append("TY[8]RE[")
                .append(ggfResult(game))
                .append("]BO[8 ")
                .append((start.drawing() + start.toMove().symbol())
                        .replace('\n', ' ')
                        .replace('X', '*'))
                .append(']');
        for (Ply ply : game.plies()) {
            ggf.append(ply.before().toMove() == DiscColour.BLACK ? "B[" : "W[")
                    .append(ply.square().map(Square::toString).orElse("PA"))
                    .append(']');
        }
        return ggf.append(";)\n").toString();
    }

    /** Black's lead. A game that was given up counts as lost by every disc. */
    private static String ggfResult(GameRecord game) {
        Position end = game.end();
        return game.details()
                .termination()
                .map(how -> switch (how) {
                    case BLACK_RESIGNED, BLACK_FORFEITED -> "-64.000:r";
                    case WHITE_RESIGNED, WHITE_FORFEITED -> "+64.000:r";
                    case BLACK_OUT_OF_TIME -> "-64.000:t";
                    case WHITE_OUT_OF_TIME -> "+64.000:t";
                    case DRAW_AGREED -> "+0.000:s";
                })
                .orElse(end.isOver() ? String.format(Locale.ROOT, "%+d.000", end.officialLead(DiscColour.BLACK)) : "?");
    }

    /** GGF has no escape, so the signs that would end a value or a game become their full-width forms. */
    private static String property(String key, String value) {
        return value.isEmpty()
                ? ""
                : key + '[' + value.replace('[', '［').replace(']', '］').replace(';', '；') + ']';
    }
}
