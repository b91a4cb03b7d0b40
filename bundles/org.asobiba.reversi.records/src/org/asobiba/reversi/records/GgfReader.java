package org.asobiba.reversi.records;

import java.util.HashMap;
import java.util.List;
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
    static final Pattern SIGN = Pattern.compile("\\(;\\s{0,9}[A-Za-z]{1,2}\\[");

    /** A value may not run into the next game's start, so a missing closing bracket spoils only the game that it is in. */
    private static final Pattern TOKEN = Pattern.compile("\\(;|;\\s{0,9}\\)|(?<![A-Za-z])(?<key>[A-Za-z]{1,8}+)"
            + "\\[(?<value>(?:(?!\\(;GM\\[)[^\\]]){0,4000}+)(?<closed>\\])?");

    private static final Pattern SIZE = Pattern.compile("\\d{1,4}");
    private static final Pattern BOARD = Pattern.compile("8(?<cells>[-*XO]{64})(?<mover>[*XO])");

    private final Map<String, String> properties = new HashMap<>();
    private Optional<Replayer> game = Optional.empty();

    private GgfReader() {}

    static List<RecordEntry> read(String text) {
        Entries entries = new Entries();
        Matcher token = TOKEN.matcher(text);
        Matcher sign = SIGN.matcher(text);
        int at = 0;
        while (sign.find(at)) {
            GgfReader reader = new GgfReader();
            at = reader.readGame(token.region(sign.start() + 2, text.length()));
            entries.add(reader.game(), reader.details());
        }
        return entries.list();
    }

    /** Returns where the search for the next game starts. */
    private int readGame(Matcher token) {
        while (token.find()) {
            if (token.group().startsWith(";")) {
                return token.end();
            }
            if (token.group("closed") == null) {
                game().refuse(RecordEntry.Cause.DAMAGED, RecordTexts.of("cut-short"));
                return token.start();
            }
            take(token.group("key").toUpperCase(Locale.ROOT), token.group("value"));
        }
        game().refuse(RecordEntry.Cause.DAMAGED, RecordTexts.of("cut-short"));
        return token.regionEnd();
    }

    private void take(String key, String value) {
        switch (key) {
            case "B" -> game().play(move(value), DiscColour.BLACK);
            case "W" -> game().play(move(value), DiscColour.WHITE);
            case "GM", "TY", "BO", "PB", "PW", "PC", "DT" -> properties.putIfAbsent(key, value);
            default -> {
                // Ratings, clocks, komi and the stated result change nothing on the board.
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
            return Replayer.refused(
                    RecordEntry.Cause.UNSUPPORTED, RecordTexts.of("other-game", BadInput.excerpt(name)));
        }
        String type = property("TY").toLowerCase(Locale.ROOT);
        String board = compact(property("BO")).toUpperCase(Locale.ROOT);
        Matcher size = SIZE.matcher(board + " " + type);
        if (size.find() && Integer.parseInt(size.group()) != Square.SIDE) {
            return Replayer.refused(RecordEntry.Cause.UNSUPPORTED, RecordTexts.of("board-size", size.group()));
        }
        if (type.contains("a")) {
            return Replayer.refused(RecordEntry.Cause.UNSUPPORTED, RecordTexts.of("fewest-wins"));
        }
        if (board.isEmpty() && !type.contains("r")) {
            return new Replayer(Position.START);
        }
        Matcher parts = BOARD.matcher(board);
        return parts.matches()
                ? new Replayer(Positions.of(parts.group("cells"), parts.group("mover")))
                : Replayer.refused(RecordEntry.Cause.DAMAGED, RecordTexts.of("bad-start"));
    }

    private RecordDetails details() {
        return new RecordDetails(property("PB"), property("PW"), property("PC"), property("DT"));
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
