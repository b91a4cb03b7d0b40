package org.asobiba.reversi.records;

import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Web addresses in pasted text. Some hold a game's moves, and most only an id, which may look like squares by chance. */
final class WebAddresses {
    private static final Pattern ADDRESS =
            Pattern.compile("(?i)(?<![\\w.-])(?:[a-z]{2,10}://|www\\.|(?:[a-z\\d-]{1,63}+\\.){1,5}[a-z]{2,10}/)\\S++");
    private static final Pattern DELIMITER = Pattern.compile("[/?&=#;:\"<>()]");
    private static final Pattern SEPARATOR = Pattern.compile("(?i)%20|%2C|\\.html?$|[-+,._]");
    private static final Pattern MOVES = Pattern.compile("(?i)(?:[a-h][1-8]|pass|p[as]){2,}+");
    private static final Pattern BOARD = Pattern.compile("(?i)([-xo*]{64})(?:%20|\\+)?+([xo*])?+");

    private WebAddresses() {}

    static boolean areIn(String text) {
        return ADDRESS.matcher(text).find();
    }

    /** The line with each address replaced by the board and the moves that it holds, if any. */
    static String replacedByMoves(String line) {
        if (line.indexOf('.') < 0 && line.indexOf('/') < 0) {
            return line;
        }
        return ADDRESS.matcher(line).replaceAll(address -> " address " + contents(address.group()) + " ");
    }

    private static String contents(String address) {
        Matcher board = BOARD.matcher(address);
        String start = board.find() ? board.group(1) + ' ' + Objects.toString(board.group(2), "") + ' ' : "";
        return start
                + DELIMITER
                        .splitAsStream(address)
                        .map(part -> SEPARATOR.matcher(part).replaceAll(""))
                        .filter(part -> MOVES.matcher(part).matches()
                                && (!start.isEmpty() || MoveLine.opensGame(MoveLine.split(part))))
                        .collect(Collectors.joining(" and "));
    }
}
