package org.asobiba.app.play;

import org.asobiba.core.match.Progress;
import org.asobiba.core.save.SavedGame;
import org.asobiba.ui.frame.Stage;

/** One live game or one replay, on show in a part. */
public sealed interface Session permits LiveSession, ReplaySession {
    void open();

    Progress<?, ?, ?> progress();

    Stage<?, ?, ?> stage();

    SavedGame save();

    /** Whether game time is passing. */
    boolean isRunning();

    void pause();

    void resume();

    void close();

    default void togglePause() {
        if (isRunning()) {
            pause();
        } else {
            resume();
        }
    }
}
