package org.asobiba.reversi.study.library;

import java.nio.file.Path;
import java.util.Comparator;
import org.asobiba.core.text.BadInput;
import org.asobiba.reversi.model.board.Symmetry;
import org.asobiba.reversi.records.GameRecord;
import org.asobiba.reversi.records.GameTree;
import org.asobiba.reversi.records.RecordDetails;
import org.asobiba.reversi.records.RecordReader;

/** A game that a search of the library has found. */
public final class FoundGame {
    private final IndexedFile file;
    private final int row;
    private final Symmetry toAsked;

    FoundGame(IndexedFile file, int row, Symmetry toAsked) {
        this.file = file;
        this.row = row;
        this.toAsked = toAsked;
    }

    /** The players, the event and the date. */
    public RecordDetails details() {
        return file.details(row);
    }

    /** How it ended. */
    public RecordedResult result() {
        return ResultCodes.result(file.resultCode(row));
    }

    /** The file that it is from. */
    public Path file() {
        return file.path();
    }

    /** Its place in that file, from 1. */
    public int number() {
        return file.number(row);
    }

    /** Its moves, turned to the orientation of the position that was searched for. No file is read. */
    public GameTree bare() {
        return GameTree.of(file.record(row)).transformed(toAsked);
    }

    /**
     * The same with any comments, variations and ratings, for which its file is read again. Keep it off the UI thread.
     *
     * @throws BadInput if that file has gone, or no longer holds the game
     */
    public GameTree whole() {
        if (!file.isAbridged(row)) {
            return bare();
        }
        GameRecord known = file.record(row);
        // Games may have been added to the file since, so the number only settles a tie.
        return RecordReader.read(file.path()).games().stream()
                .filter(game -> game.record().moves().equals(known.moves())
                        && game.record().start().equals(known.start()))
                .filter(game -> game.details().players().equals(known.details().players()))
                .min(Comparator.comparingInt(game -> Math.abs(game.number() - number())))
                .orElseThrow(() ->
                        new BadInput(LibraryTexts.of("game-gone", file.path().getFileName())))
                .tree()
                .transformed(toAsked);
    }
}
