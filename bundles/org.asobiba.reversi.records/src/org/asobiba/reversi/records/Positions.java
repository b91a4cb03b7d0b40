package org.asobiba.reversi.records;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.asobiba.core.text.BadInput;
import org.asobiba.reversi.model.board.Bitboards;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;

/** Reads positions: 64 cells and the side to move on one line, as in OBF files, or drawn as eight rows. */
final class Positions {
    private static final String BLACK = "Xx*Bb●";
    private static final String WHITE = "OoWw○";
    private static final String CELL = "[-._・" + BLACK + WHITE + "]";
    private static final String MOVER = "(?<mover>(?i:black|white)|[黒白" + BLACK + WHITE + "])";

    /** Near enough to 64 cells to be meant as a board. A damaged one is then reported, and later positions keep their numbers. */
    private static final Pattern BOARD = Pattern.compile(
            "[\\s\"]*+(?<cells>[^\\s\",;]{48,80}+|(?:" + CELL + "{8}[ /]){7}" + CELL + "{8})(?<rest>[\\s\",;].*+|)");

    private static final Pattern AFTER_BOARD =
            Pattern.compile("[\\s\",;]*+" + MOVER + "(?![A-Za-z\\d])(?<moves>[^;%]*+)");
    private static final Pattern ROW =
            Pattern.compile("[\\s|]*+[1-8]?+((?:[\\s|]*+" + CELL + "){8})[\\s|]*+[1-8]?+\\s*+");
    private static final Pattern TURN = Pattern.compile("^\\s*+(?=\\S{1,5}\\s*+$)" + MOVER + ";?\\s*+$");
    private static final Pattern TURN_IN_WORDS =
            Pattern.compile("(?<![A-Za-z])" + MOVER + "(?i: to (?:move|play)|['’]s (?:turn|move)|の?手?番)");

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

    /** A game for each line that starts with a board. Moves may follow the side to move, up to a semicolon. */
    static List<RecordEntry> onLines(String text) {
        Entries entries = new Entries();
        text.lines().map(BOARD::matcher).filter(Matcher::matches).forEach(board -> {
            String cells = board.group("cells").replaceAll("[ /]", "");
            if (isMeantAsBoard(cells)) {
                entries.add(onLine(cells, board.group("rest")), RecordDetails.NONE);
            }
        });
        return entries.list();
    }

    /** A game for each drawing. The side to move follows it or, failing that, comes before it. */
    static List<RecordEntry> inDiagrams(String text) {
        List<String> boards = new ArrayList<>();
        Map<Integer, String> moverAfter = new HashMap<>();
        StringBuilder cells = new StringBuilder();
        text.lines().filter(line -> !line.isBlank()).forEach(line -> {
            Matcher row = ROW.matcher(line);
            if (!row.matches()) {
                cells.setLength(0);
                mover(line).ifPresent(mover -> moverAfter.putIfAbsent(boards.size(), mover));
            } else if (cells.append(row.group(1).replaceAll("[\\s|]", "")).length() == Bitboards.SQUARES) {
                boards.add(cells.toString());
                cells.setLength(0);
            }
        });
        int shift = moverAfter.containsKey(0) ? 0 : 1;
        Entries entries = new Entries();
        for (int board = 0; board < boards.size(); board++) {
            entries.add(onLine(boards.get(board), moverAfter.getOrDefault(board + shift, "")), RecordDetails.NONE);
        }
        return entries.list();
    }

    private static Optional<String> mover(String line) {
        return Stream.of(TURN, TURN_IN_WORDS)
                .map(pattern -> pattern.matcher(line))
                .filter(Matcher::find)
                .map(found -> found.group("mover"))
                .findFirst();
    }

    /** Mostly cells, and some of them letters such as X and O, so that a separator line of dashes or stars is not read as a board. */
    private static boolean isMeantAsBoard(String cells) {
        return cells.replaceAll(CELL, "").length() < Square.SIDE && !cells.matches("[-._*=+]*");
    }

    private static Replayer onLine(String written, String rest) {
        // Some programs put no space before the side to move.
        boolean moverJoined = written.length() == Bitboards.SQUARES + 1
                && !AFTER_BOARD.matcher(rest).lookingAt();
        String cells = moverJoined ? written.substring(0, Bitboards.SQUARES) : written;
        String strangers = cells.replaceAll(CELL, "");
        if (!strangers.isEmpty()) {
            return Replayer.refused(
                    RecordEntry.Cause.DAMAGED, RecordTexts.of("position.cell", BadInput.excerpt(strangers)));
        }
        if (cells.length() != Bitboards.SQUARES) {
            return Replayer.refused(RecordEntry.Cause.DAMAGED, RecordTexts.of("position.length", cells.length()));
        }
        Matcher after = AFTER_BOARD.matcher(written.substring(cells.length()) + rest);
        if (!after.lookingAt()) {
            return Replayer.refused(RecordEntry.Cause.DAMAGED, RecordTexts.of("position.mover"));
        }
        Replayer game = new Replayer(of(cells, after.group("mover")));
        // A colon marks a score, as in G8:+18, which is advice and not a move played.
        if (!after.group("moves").contains(":")) {
            MoveLine.moves(after.group("moves")).forEach(game::play);
        }
        return game;
    }
}
