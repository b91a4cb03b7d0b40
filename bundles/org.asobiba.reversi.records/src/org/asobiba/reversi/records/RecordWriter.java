package org.asobiba.reversi.records;

import java.util.Locale;
import java.util.stream.Collectors;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;

/** Writes a game in the formats that other programs read. Save the text as UTF-8. */
public final class RecordWriter {
    private static final int PAIRS_ON_A_LINE = 6;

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
        Position end = game.end();
        String result =
                end.isOver() ? end.officialCount(DiscColour.BLACK) + "-" + end.officialCount(DiscColour.WHITE) : "*";
        RecordDetails details = game.details();
        String date = details.date().isEmpty() ? "????" : details.date().replace('-', '.');
        return tag("Event", details.event())
                + tag("Site", "")
                + tag("Date", (date + ".??.??").substring(0, "yyyy.mm.dd".length()))
                + tag("Round", "")
                + tag("Black", details.black())
                + tag("White", details.white())
                + tag("Result", result)
                + (game.start().equals(Position.START) ? "" : tag("SetUp", "1") + tag("FEN", Fen.format(game.start())))
                + '\n'
                + numberedPairs(game)
                + result
                + "\n\n";
    }

    /** The game in GGF, on one line. */
    public static String ggf(GameRecord game) {
        RecordDetails details = game.details();
        Position start = game.start();
        Position end = game.end();
        StringBuilder ggf = new StringBuilder("(;GM[Othello]")
                .append(property("PC", details.event()))
                .append(property("DT", details.date().replace('-', '.')))
                .append(property("PB", details.black()))
                .append(property("PW", details.white()))
                .append("TY[8]RE[")
                .append(end.isOver() ? String.format(Locale.ROOT, "%+d.000", end.officialLead(DiscColour.BLACK)) : "?")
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

    private static String numberedPairs(GameRecord game) {
        StringBuilder text = new StringBuilder();
        int pair = 1;
        for (Ply ply : game.plies()) {
            boolean black = ply.before().toMove() == DiscColour.BLACK;
            if (black || text.isEmpty()) {
                text.append(pair).append(black ? ". " : "... ");
            }
            text.append(ply.square().map(Square::toString).orElse("--"))
                    .append(!black && pair % PAIRS_ON_A_LINE == 0 ? '\n' : ' ');
            pair += black ? 0 : 1;
        }
        return text.toString();
    }

    private static String tag(String name, String value) {
        String escaped = value.isEmpty() ? "?" : value.replace("\\", "\\\\").replace("\"", "\\\"");
        return '[' + name + " \"" + escaped + "\"]\n";
    }

    /** GGF has no escape, so the signs that would end a value or a game become their full-width forms. */
    private static String property(String key, String value) {
        return value.isEmpty()
                ? ""
                : key + '[' + value.replace('[', '［').replace(']', '］').replace(';', '；') + ']';
    }
}
