package org.asobiba.reversi.records;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.asobiba.core.text.BadInput;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;

/** Reads the Generic Game Format of the GGS server, NBoard and Edax. */
final class GgfReader {

    /** A value may not run into the next game's start, so a missing closing bracket spoils only the game that it is in. */
    private static final Pattern TOKEN = Pattern.compile("\\(;|;\\s{0,9}\\)|(?<![A-Za-z])(?<key>[A-Za-z]{1,8}+)"
            + "\\[(?<value>(?:(?!\\(;GM\\[)[^\\]]){0,4000}+)(?<closed>\\])?");

    private static final Pattern SIZE = Pattern.compile("\\d{1,4}");
    private static final Pattern BOARD = Pattern.compile("8(?<cells>[-*XO]{64})(?<mover>[*XO])");

    /** Black's lead, and then a letter for a resignation, a loss on time or a score that both agreed on. */
    private static final Pattern RESULT = Pattern.compile("(?<lead>[-+]?\\d{1,3}(?:\\.\\d{1,9})?):(?<how>[rts])");

    private final Map<String, String> properties = new HashMap<>();
    private Optional<Replayer> game = Optional.empty();

    private GgfReader() {}

    /** Reads the game whose bracket is at an index, and returns where it ends. */
    static int read(String text, int from, Entries entries) {
        GgfReader reader = new GgfReader();
        int end = reader.readGame(TOKEN.matcher(text).region(from + 2, text.length()));
        entries.add(RecordFile.Format.GGF, reader.game(), reader.details());
        return end;
    }

    private int readGame(Matcher token) {
        while (token.find()) {
            if (token.group().startsWith(";")) {
                return token.end();
            }
            if (token.group("closed") == null) {
                game().damage(RecordTexts.of("cut-short"));
                return token.start();
            }
            take(token.group("key").toUpperCase(Locale.ROOT), token.group("value"));
        }
        game().damage(RecordTexts.of("cut-short"));
        return token.regionEnd();
    }

    private void take(String key, String value) {
        switch (key) {
            case "B" -> game().play(move(value), DiscColour.BLACK);
            case "W" -> game().play(move(value), DiscColour.WHITE);
            case "GM", "TY", "BO", "PB", "PW", "PC", "DT", "RB", "RW", "RE" -> properties.putIfAbsent(key, value);
            default -> {
                // Clocks and komi change nothing on the board.
            }
        }
    }

    private static String move(String moveScoreAndTime) {
        return compact(moveScoreAndTime.split("/", 2)[0]);
    }

    private Replayer game() {
        Replayer started = game.orElseGet(this::start);
        game = Optional.of(started);
        return started;
    }

    private Replayer start() {
        String name = property("GM").strip();
        if (!name.isEmpty() && !name.matches("(?i)othello|reversi")) {
            return Replayer.unsupported("other-game", BadInput.excerpt(name));
        }
        String type = property("TY").toLowerCase(Locale.ROOT);
        String board = compact(property("BO")).toUpperCase(Locale.ROOT);
        Matcher size = SIZE.matcher(board + " " + type);
        if (size.find() && Integer.parseInt(size.group()) != Square.SIDE) {
            return Replayer.unsupported("board-size", size.group());
        }
        if (type.contains("a")) {
            return Replayer.unsupported("fewest-wins");
        }
        if (board.isEmpty() && !type.contains("r")) {
            return new Replayer(Position.START);
        }
        Matcher parts = BOARD.matcher(board);
        return parts.matches()
                ? new Replayer(Positions.of(parts.group("cells"), parts.group("mover")))
                : Replayer.damaged("bad-start");
    }

    private RecordDetails details() {
        return new RecordDetails(
                property("PB"),
                property("PW"),
                property("PC"),
                property("DT"),
                "",
                "",
                property("RB"),
                property("RW"),
                termination());
    }

    private Optional<Termination> termination() {
        Matcher result = RESULT.matcher(property("RE").strip());
        if (!result.matches()) {
            return Optional.empty();
        }
        if (Double.parseDouble(result.group("lead")) == 0) {
            return Optional.of(Termination.DRAW_AGREED).filter(draw -> "s".equals(result.group("how")));
        }
        DiscColour loser = result.group("lead").startsWith("-") ? DiscColour.BLACK : DiscColour.WHITE;
        return Optional.of("t".equals(result.group("how")) ? Termination.time(loser) : Termination.resignation(loser));
    }

    private String property(String key) {
        return properties.getOrDefault(key, "");
    }

    private static String compact(String value) {
        StringBuilder compact = new StringBuilder();
        AsciiForms.plain(value).chars().filter(letter -> letter > ' ').forEach(compact::appendCodePoint);
        return compact.toString();
    }
}
