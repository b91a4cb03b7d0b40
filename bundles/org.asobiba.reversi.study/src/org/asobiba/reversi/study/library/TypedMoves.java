package org.asobiba.reversi.study.library;

import java.util.List;
import org.asobiba.core.text.BadInput;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.records.GameRecord;
import org.asobiba.reversi.records.RecordDetails;
import org.asobiba.reversi.records.RecordEntry;
import org.asobiba.reversi.records.RecordReader;

/** Reads the one game or position that somebody has typed to look it up. */
public final class TypedMoves {
    private TypedMoves() {}

    /** Nothing at all is the standard start. A fault anywhere in the text is a {@link BadInput}. */
    public static GameRecord parse(String typed) {
        if (typed.isBlank()) {
            return new GameRecord(Position.START, List.of(), RecordDetails.NONE);
        }
        List<RecordEntry> entries = RecordReader.parse(typed).entries();
        if (entries.size() > 1) {
            throw new BadInput(LibraryTexts.of("several-games"));
        }
        if (entries.get(0) instanceof RecordEntry.Skipped skipped) {
            throw new BadInput(skipped.reason());
        }
        RecordEntry.Game game = (RecordEntry.Game) entries.get(0);
        if (game.warning().isPresent()) {
            throw new BadInput(game.warning().get());
        }
        return game.record();
    }
}
