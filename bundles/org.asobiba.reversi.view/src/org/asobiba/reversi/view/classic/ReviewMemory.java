package org.asobiba.reversi.view.classic;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.asobiba.reversi.model.classic.ClassicBoard;
import org.asobiba.reversi.model.play.HumanSides;
import org.asobiba.reversi.records.RecordDetails;

/**
 * What a save does not hold, for the part's recent games: whether each was in review, and the names in its record. A game
 * that is brought back gets a new board, which looks here to open as it was left.
 */
final class ReviewMemory {
    private static final int MAX_GAMES = 50;
    private static final RecordDetails UNNAMED = new RecordDetails("", "", "", "");

    private final Map<Long, Note> notes = new LinkedHashMap<>();
    private Optional<Note> expected = Optional.empty();

    /** Says how the board that is about to be made should open. */
    void expect(Note note) {
        expected = Optional.of(note);
    }

    /** How to open a game, which is known by a number that stays through a save. */
    Note open(long game, ClassicBoard board) {
        Note note = expected.or(() -> Optional.ofNullable(notes.get(game))).orElseGet(() -> guess(board));
        expected = Optional.empty();
        remember(game, note);
        return note;
    }

    void remember(long game, Note note) {
        notes.remove(game);
        notes.put(game, note);
        if (notes.size() > MAX_GAMES) {
            notes.remove(notes.keySet().iterator().next());
        }
    }

    /** For a game from before the last start. One that is over, or an untouched record, was kept only for its review. */
    private static Note guess(ClassicBoard board) {
        boolean isRecord = board.isAsSetUp() && board.settings().people() == HumanSides.BOTH;
        return new Note(
                isRecord ? Optional.of(UNNAMED) : Optional.empty(),
                isRecord || board.position().isOver());
    }

    /**
     * How a game was left.
     *
     * @param record the details of the record that it came from, if it did
     */
    record Note(Optional<RecordDetails> record, boolean inReview) {
        static final Note PLAIN = new Note(Optional.empty(), false);
    }
}
