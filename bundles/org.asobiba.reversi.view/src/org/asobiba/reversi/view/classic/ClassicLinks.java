package org.asobiba.reversi.view.classic;

import java.util.function.Consumer;
import org.asobiba.reversi.school.rating.PlayerRating;
import org.asobiba.reversi.view.study.StudyRequest;

/** What a classic board asks of the plug-in's other tabs. */
interface ClassicLinks {
    /** For a board that is in no tab. */
    ClassicLinks NONE = new ClassicLinks() {};

    /** Opens Study. */
    default void study(StudyRequest request) {}

    /** Gives the person's rating once the game that has just ended is counted. It replaces any earlier listener. */
    default void awaitRating(Consumer<PlayerRating> listener) {}
}
