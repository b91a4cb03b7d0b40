package org.example.gomoku.view;

import java.time.Duration;
import java.util.List;
import org.asobiba.core.option.Options;
import org.asobiba.testkit.OldSave;
import org.asobiba.testkit.view.ViewContract;
import org.example.gomoku.model.Event;
import org.example.gomoku.model.Move;
import org.example.gomoku.model.PublicState;
import org.example.gomoku.preferences.Gomoku;

class GomokuTest extends ViewContract<Move, PublicState, Event> {
    @Override
    protected GomokuView view() {
        return new GomokuView();
    }

    @Override
    protected List<String> bots() {
        return List.of("level:2");
    }

    @Override
    protected List<String> oddMoves() {
        return List.of("take-back", "hint");
    }

    @Override
    protected List<Options> otherOptions() {
        Options usual = game().sheet().defaults();
        return List.of(
                usual.with(Gomoku.SIZE, 9).with(Gomoku.CLOCK, Duration.ofSeconds(20)),
                usual.with(Gomoku.SIZE, 19).withText(game().sheet().option("opponent"), "person"));
    }

    @Override
    protected List<OldSave> oldSaves() {
        return List.of(OldSave.beside(getClass(), "version-1.asobiba", List.of(2, 0)));
    }
}
