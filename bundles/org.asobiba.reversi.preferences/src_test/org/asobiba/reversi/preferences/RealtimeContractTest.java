package org.asobiba.reversi.preferences;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.asobiba.core.option.Options;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.model.play.Placement;
import org.asobiba.reversi.model.realtime.RealtimeBoard;
import org.asobiba.testkit.GameContract;
import org.asobiba.testkit.OldSave;

class RealtimeContractTest extends GameContract<Square, RealtimeBoard, Placement> {
    @Override
    protected RealtimeGame game() {
        return new RealtimeGame();
    }

    @Override
    protected List<String> bots() {
        return List.of("random", "table");
    }

    @Override
    protected List<Options> otherOptions() {
        return List.of(
                Options.NONE
                        .with(ReversiOptions.PROTECT_LAST_DISC, false)
                        .with(ReversiOptions.COLOUR, DiscColour.WHITE),
                Options.NONE.with(ReversiOptions.OPPONENT, ReversiOptions.Opponent.PERSON));
    }

    @Override
    protected List<String> oddMoves() {
        return List.of("a1", "d4", "c5");
    }

    @Override
    protected List<OldSave> oldSaves() {
        return List.of(OldSave.beside(getClass(), "realtime-1.asobiba", List.of(6, 0)));
    }

    @Override
    protected void checkView(RealtimeBoard board, Options options) {
        Position position = board.position();
        if (options.get(ReversiOptions.PROTECT_LAST_DISC) && position.empties() >= 32) {
            assertThat(List.of(position.black(), position.white())).doesNotContain(0L);
        }
    }
}
