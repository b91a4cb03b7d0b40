package org.asobiba.reversi.records;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits Portable Game Notation into games. Reversi has no standard for it, so it is read as sites write it. */
final class PgnReader {
    /** A curly quote closes a value only at the end of a line, where a word processor would have put it. */
    private static final String END_OF_TAG = "(?:\"\\h{0,9}\\]|”\\](?=\\h{0,9}(?:\\R|\\z)))";

    /** Some writers leave quotes in a value unescaped, so only a quote before a bracket ends it. */
    static final Pattern TAG = Pattern.compile("\\[\\h{0,9}(?<tag>\\w{1,40}+)\\h{0,9}[\"“]"
            + "(?<value>(?:\\\\[\"\\\\]|(?!" + END_OF_TAG + ").){0,1000}+)" + END_OF_TAG);

    private static final Pattern TOKEN = Pattern.compile(
            TAG.pattern()
                    + "|\\{(?:(?!^\\[\\w{1,40} \")[^}])*+(?<closed>\\})?"
                    + "|(?:;|^[%#]).*+"
                    + "|(?<word>[^\\s\\h{(\\[);]++)"
                    + "|[()\\r\\n]",
            Pattern.MULTILINE | Pattern.UNIX_LINES);

    private static final Pattern ESCAPE = Pattern.compile("\\\\([\"\\\\])");
    private static final Pattern RESULT = Pattern.compile("\\d{1,2}[-:]\\d{1,2}|1/2-1/2|½-½|\\*");
    private static final Pattern NUMBER = Pattern.compile("^\\d*+\\.*+");
    private static final Pattern REMARK = Pattern.compile("\\$\\d++|[!?,.…]");

    private final Entries entries = new Entries();
    private final List<String> line = new ArrayList<>();
    private PgnGame game = new PgnGame();
    private int variations;

    private PgnReader() {}

    static List<RecordEntry> read(String text) {
        PgnReader reader = new PgnReader();
        Matcher token = TOKEN.matcher(text.indexOf('\n') < 0 ? text.replace('\r', '\n') : text);
        while (token.find()) {
            reader.take(token);
        }
        reader.endLine();
        reader.endGame();
        return reader.entries.list();
    }

    private void take(Matcher token) {
        switch (token.group().charAt(0)) {
            case '[' ->
                tag(token.group("tag"), ESCAPE.matcher(token.group("value")).replaceAll("$1"));
            case '{' -> {
                if (token.group("closed") == null) {
                    endLine();
                    game.damage(RecordTexts.of("pgn.unclosed", "{"));
                }
            }
            case '(' -> variations++;
            case ')' -> variations = Math.max(0, variations - 1);
            case '\r', '\n' -> endLine();
            default -> {
                if (token.group("word") != null && variations == 0) {
                    word(token.group());
                }
            }
        }
    }

    private void tag(String name, String value) {
        endLine();
        if (game.isPastItsTags() || game.isEventOfNextGame(name)) {
            endGame();
        }
        variations = 0;
        game.tag(name, value);
    }

    private void word(String written) {
        // Nearly every word is a plain square, and a large file has millions.
        if (MoveLine.isSquare(written) && line.size() < MoveLine.MAX_MOVES) {
            line.add(written);
            return;
        }
        String word = AsciiForms.plain(written);
        if (RESULT.matcher(word).matches()) {
            endLine();
            game.close();
        } else if (line.size() < MoveLine.MAX_MOVES) {
            String move = REMARK.matcher(NUMBER.matcher(word).replaceFirst("")).replaceAll("");
            line.addAll(MoveLine.split(move));
        }
    }

    /** A line that is mostly prose is a title or a remark. In any other, every word must be a move. */
    private void endLine() {
        if (MoveLine.isMostlyMoves(line)) {
            if (game.isClosed() && MoveLine.opensGame(line)) {
                endGame();
            }
            game.play(line);
        }
        line.clear();
    }

    private void endGame() {
        if (variations > 0) {
            game.damage(RecordTexts.of("pgn.unclosed", "("));
        }
        game.addTo(entries);
        game = new PgnGame();
    }
}
