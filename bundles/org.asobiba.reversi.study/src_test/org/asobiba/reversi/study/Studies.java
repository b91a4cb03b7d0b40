package org.asobiba.reversi.study;

import java.time.Duration;
import java.util.List;
import org.asobiba.reversi.engine.Review;
import org.asobiba.reversi.engine.ReviewedMove;
import org.asobiba.reversi.engine.SearchMonitor;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.records.GameRecord;
import org.asobiba.reversi.records.GameTree;
import org.asobiba.reversi.records.MovePath;
import org.asobiba.reversi.records.RecordDetails;

/** Studies written as lines of moves. */
final class Studies {
    /** Six squares from the end. Black's f1 loses where h1 draws. */
    static final Position DRAWN_ENDING =
            Position.of("-XOOO-X-X-OOOXXOXXOXXOXXX-XXOXOOXX-OXXOOXXOOXXOXXXXXXOXXOOXXXXXX", DiscColour.BLACK);

    private Studies() {}

    static MovePath path(String moves) {
        return MovePath.parse(moves).orElseThrow();
    }

    /** From the standard start, with the main line first, and at the end of the last line. */
    static Study study(String... lines) {
        Study study = Study.EMPTY;
        for (String line : lines) {
            study = study.goTo(MovePath.ROOT).play(path(line).moves());
        }
        return study;
    }

    /** The drawn ending as it was played, at its start. */
    static Study ending() {
        return Study.of(
                GameTree.of(new GameRecord(DRAWN_ENDING, path("f1h1b4a1c5b2").moves(), RecordDetails.NONE)));
    }

    /** With a finished review of its line. */
    static Study reviewed(Study study) {
        List<ReviewedMove> verdicts = new Review(Duration.ofMillis(50))
                .run(study.tree().start(), study.line().moves(), verdict -> {}, SearchMonitor.NONE);
        return study.with(new GameReview(study.line(), verdicts, true));
    }
}
