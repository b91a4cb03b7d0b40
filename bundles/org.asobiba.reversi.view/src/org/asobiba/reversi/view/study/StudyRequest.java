package org.asobiba.reversi.view.study;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.records.GameRecord;
import org.asobiba.ui.TabSite;

/** What another tab asks Study to open. */
public sealed interface StudyRequest {
    /** Brings Study to the front with this on its board. The study that was there is kept among the earlier ones. */
    default void send(TabSite tabs) {
        tabs.openActivity(StudyActivity.ID, this);
    }

    /**
     * A game or a position, shown after its last move.
     *
     * @param own the colours that the person played
     * @param review to review it at once: how long the top level may think about a move
     */
    record Game(GameRecord game, Set<DiscColour> own, Optional<Duration> review) implements StudyRequest {}

    /** The records in the first of these files. */
    record Files(List<Path> files) implements StudyRequest {}

    /** The records on the clipboard. */
    record Paste() implements StudyRequest {}
}
