package org.asobiba.reversi.records;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits one game in Smart Game Format into brackets and nodes. */
final class SgfReader {
    /** A value may not run into the next game's start, so a missing closing bracket spoils only the game that it is in. */
    private static final String NEXT_GAME = "\\(;\\s{0,9}(?:GM|FF)\\[\\d\\]";

    private static final Pattern TOKEN = Pattern.compile(
            "(?<next>" + NEXT_GAME + ")|[();]|(?<key>[A-Za-z]++)" + "|\\[(?<value>(?:[^\\]\\\\(]++|\\\\.|(?!"
                    + NEXT_GAME + ")\\()*+)(?<closed>\\])?",
            Pattern.DOTALL);

    private static final Pattern ESCAPE = Pattern.compile("\\\\(?:\\R|(.))", Pattern.DOTALL);
    private static final Pattern SMALL_LETTERS = Pattern.compile("[a-z]");

    private final SgfGame game = new SgfGame();
    private String key = "";
    private int brackets;

    private SgfReader() {}

    /** Reads the game whose bracket is at an index, and returns where it ends. */
    static int read(String text, int from, Entries entries) {
        SgfReader reader = new SgfReader();
        int end = reader.readGame(TOKEN.matcher(text).region(from + 1, text.length()));
        reader.game.addTo(entries);
        return end;
    }

    private int readGame(Matcher token) {
        while (token.find()) {
            if (token.group("next") != null || token.group("value") != null && token.group("closed") == null) {
                game.cutShort();
                return token.group("next") != null ? token.start() : token.end();
            }
            take(token);
            if (brackets < 0) {
                return token.end();
            }
        }
        game.cutShort();
        return token.regionEnd();
    }

    private void take(Matcher token) {
        switch (token.group().charAt(0)) {
            case '(' -> {
                brackets++;
                game.beginBranch();
            }
            case ')' -> {
                brackets--;
                game.endBranch();
            }
            case ';' -> game.endNode();
            case '[' -> game.property(key, ESCAPE.matcher(token.group("value")).replaceAll("$1"));
            default -> key = identifier(token.group());
        }
    }

    /** Before version 4, {@code PlayerBlack} was a way to write {@code PB}. */
    private static String identifier(String written) {
        String capitals = SMALL_LETTERS.matcher(written).replaceAll("");
        return capitals.isEmpty() ? written.toUpperCase(Locale.ROOT) : capitals;
    }
}
