package org.asobiba.reversi.records;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.asobiba.core.text.BadInput;
import org.asobiba.reversi.model.board.Bitboards;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;

/** Reads a position on one line: 64 cells and the side to move as in OBF files, or a FEN. */
final class Positions {
    static final String BLACK = "Xx*Bb●";
    static final String WHITE = "OoWw○";
    static final String MOVER = "(?<mover>(?i:black|white)|[黒白" + BLACK + WHITE + "])";

    private static final String CELL = "[-._・" + BLACK + WHITE + "]";
    private static final Pattern CELLS = Pattern.compile(CELL);
    private static final Pattern ALONE = Pattern.compile("\\s*+" + CELL + "{64}\\s*+");
    private static final int SHORTEST = 15;

    /** Near enough to 64 cells to be meant as a board. A damaged one is then reported, and later positions keep their numbers. */
    private static final Pattern BOARD = Pattern.compile("(?<![^\\s\",;:=])(?<cells>(?:" + CELL + "{8}[ /]){7}" + CELL
            + "{8}|" + CELL + "{65}(?=[a-hA-H][1-8])|[^\\s\",;:=]{48,80}+(?![^\\s\",;]))");

    private static final Pattern RULE = Pattern.compile("[-._*=+#]*");
    private static final Pattern AFTER_BOARD =
            Pattern.compile("[\\s\",;]*+" + MOVER + "(?:(?i: to (?:move|play))|(?=[a-hA-H][1-8])|(?![A-Za-z\\d]))");
    private static final Pattern FEN =
            Pattern.compile("(?<!\\S)(?:[pP1-8]{1,8}/){7}[pP1-8]{1,8} +[bw]\\b(?: - - \\d+ \\d+)?");

    /** A move and its score, as in {@code G8:+18}, or a lone move between semicolons: an answer, and not a move played. */
    private static final Pattern ANSWER =
            Pattern.compile("(?i)(?<![a-z\\d])[a-h][1-8]\\s*+:\\s*+[-+]?\\d*+|(?<=;)\\s*+[a-h][1-8]\\s*+(?=;)");

    /**
     * A line that holds a board.
     *
     * @param played the moves that follow it, as in Edax's exports
     * @param leftOut squares in a remark after it
     */
    record BoardLine(Replayer game, List<MoveRun> played, List<MoveRun> leftOut) {}

    private Positions() {}

    /** Builds a position from 64 cells and a mover, in any of the accepted spellings. */
    static Position of(String cells, String mover) {
        long black = 0;
        long white = 0;
        for (Square square : Square.values()) {
            char cell = cells.charAt(square.index());
            black |= BLACK.indexOf(cell) >= 0 ? square.bit() : 0;
            white |= WHITE.indexOf(cell) >= 0 ? square.bit() : 0;
        }
        return new Position(
                black, white, (BLACK + '黒').indexOf(mover.charAt(0)) >= 0 ? DiscColour.BLACK : DiscColour.WHITE);
    }

    static boolean isBoardAlone(String line) {
        return ALONE.matcher(line).matches();
    }

    static Optional<BoardLine> onLine(String line) {
        if (line.length() < SHORTEST || MoveLine.isPlainTranscript(line)) {
            return Optional.empty();
        }
        Matcher board = BOARD.matcher(line);
        while (board.find()) {
            String cells = board.group("cells").replaceAll("[ /]", "");
            // Mostly cells, and some of them letters such as X and O, so that a rule of dashes or stars is not read as
            // a board.
            if (CELLS.matcher(cells).replaceAll("").length() < Square.SIDE
                    && !RULE.matcher(cells).matches()) {
                return Optional.of(read(cells, line.substring(board.end())));
            }
        }
        Matcher fen = FEN.matcher(line);
        return fen.find()
                ? Fen.parse(fen.group()).map(start -> withMoves(start, line.substring(fen.end())))
                : Optional.empty();
    }

    private static BoardLine read(String written, String rest) {
        // Some programs put no space before the side to move.
        boolean moverJoined = written.length() > Bitboards.SQUARES
                && (written.length() == Bitboards.SQUARES + 1
                                && !AFTER_BOARD.matcher(rest).lookingAt()
                        || !rest.isEmpty() && Character.isLetter(rest.charAt(0)));
        String cells = moverJoined ? written.substring(0, Bitboards.SQUARES) : written;
        String strangers = CELLS.matcher(cells).replaceAll("");
        String tail = written.substring(cells.length()) + rest;
        Matcher mover = AFTER_BOARD.matcher(tail);
        Replayer damaged;
        if (!strangers.isEmpty()) {
            damaged = Replayer.damaged("position.cell", BadInput.excerpt(strangers));
        } else if (cells.length() != Bitboards.SQUARES) {
            damaged = Replayer.damaged("position.length", cells.length());
        } else if (!mover.lookingAt()) {
            damaged = Replayer.damaged("position.mover");
        } else {
            return withMoves(of(cells, mover.group("mover")), tail.substring(mover.end()));
        }
        return new BoardLine(damaged, List.of(), List.of());
    }

    /** Moves that come straight after the side to move, or after its semicolon, were played. Those in a remark were not. */
    private static BoardLine withMoves(Position start, String tail) {
        String unscored = ANSWER.matcher(tail.split("%", 2)[0]).replaceAll(" answer ");
        List<MoveRun> runs = MoveLine.runs(unscored);
        boolean played = !runs.isEmpty()
                && !runs.get(0).proseBefore()
                && (runs.get(0).size() > 1 || !runs.get(0).proseAfter());
        List<MoveRun> others = runs.subList(played ? 1 : 0, runs.size());
        return new BoardLine(
                new Replayer(start),
                played ? runs.subList(0, 1) : List.of(),
                others.stream().filter(run -> played || run.size() > 1).toList());
    }
}
