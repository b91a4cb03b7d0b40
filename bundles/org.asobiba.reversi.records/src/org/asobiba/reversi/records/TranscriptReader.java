package org.asobiba.reversi.records;

import java.util.List;
import java.util.regex.Pattern;
import org.asobiba.reversi.model.board.Position;

/** Reads bare moves such as {@code f5d6c3}: one game over many lines, or many games, with prose around them. */
final class TranscriptReader {
    /** A mail program may break the line between a column and its row. */
    private static final Pattern BROKEN_SQUARE = Pattern.compile("(?i)(?<=[a-h][1-8][a-h])\\R(?=[1-8])");

    private static final Pattern COMMENT = Pattern.compile("\\{[^{}]{0,1000}+\\}");
    private static final Pattern NUMBERED_ONE = Pattern.compile("\\s*+0?1[.):](?!\\.)");

    /** A line with more than half a game's moves is a game of its own, and not the continuation of the line before. */
    private static final int HALF_A_GAME = 30;

    private static final int LONGEST_GAME = 60;

    private final Entries entries = new Entries();
    private Replayer game = new Replayer(Position.START);
    private long squares;

    private TranscriptReader() {}

    static List<RecordEntry> read(String text) {
        TranscriptReader reader = new TranscriptReader();
        String mended = BROKEN_SQUARE.matcher(text).replaceAll("");
        COMMENT.matcher(mended).replaceAll(" ").lines().forEach(reader::take);
        reader.endGame();
        return reader.entries.list();
    }

    private void take(String line) {
        List<String> moves = MoveLine.moves(line);
        if (moves.isEmpty() || isHeading(line, moves)) {
            return;
        }
        long onLine = moves.stream().filter(MoveLine::isSquare).count();
        boolean overflows = onLine > HALF_A_GAME && squares + onLine > LONGEST_GAME;
        if (overflows || NUMBERED_ONE.matcher(line).lookingAt() || startsAnew(moves)) {
            endGame();
        }
        moves.forEach(game::play);
        squares += onLine;
    }

    /** Tells moves from prose that has a square's name in it, such as "Table B2". */
    private boolean isHeading(String line, List<String> moves) {
        boolean betweenGames = squares == 0 || game.position().isOver();
        return betweenGames && moves.size() == 1 && line.matches(".*\\p{L}{2}.*") && !MoveLine.opensGame(moves);
    }

    /** A line starts a game if it reads better from the start than as the rest of the game so far. */
    private boolean startsAnew(List<String> moves) {
        if (game.position().isOver()) {
            return moves.size() >= MoveLine.TELLING || MoveLine.opensGame(moves);
        }
        if (moves.size() < MoveLine.TELLING || !MoveLine.opensGame(moves)) {
            return false;
        }
        return !game.isSound()
                || MoveLine.areLegal(Position.START, moves)
                || !MoveLine.areLegal(game.position(), moves);
    }

    private void endGame() {
        if (squares > 0) {
            entries.add(game, RecordDetails.NONE);
        }
        game = new Replayer(Position.START);
        squares = 0;
    }
}
