package org.asobiba.app;

import org.asobiba.core.Game;
import org.asobiba.core.option.Options;
import org.asobiba.core.platform.Labels;
import org.asobiba.core.text.Text;
import org.asobiba.ui.GameView;

/** A game that can be played: its rules and its looks are both here. */
public record InstalledGame(String id, Game<?, ?, ?> game, GameView view) {
    public Labels labels() {
        return new Labels(game);
    }

    public Text name() {
        return labels().name();
    }

    public Text levelName(Options options) {
        return labels().level(game.sheet().levelOf(options));
    }
}
