package org.asobiba.reversi.preferences;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import org.asobiba.core.option.Options;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.classic.ClassicBoard;
import org.asobiba.reversi.model.classic.ClassicEvent;
import org.asobiba.reversi.model.classic.ClassicMove;
import org.asobiba.testkit.GameContract;
import org.asobiba.testkit.OldSave;

class ClassicContractTest extends GameContract<ClassicMove, ClassicBoard, ClassicEvent> {
    @Override
    protected ClassicGame game() {
        return new ClassicGame();
    }

    @Override
    protected List<String> bots() {
        return List.of("random", "table");
    }

    @Override
    protected List<Options> otherOptions() {
        return List.of(
                Options.NONE.with(ReversiOptions.MOVE_VALUES, true).with(ReversiOptions.COLOUR, DiscColour.WHITE),
                Options.NONE.with(ReversiOptions.OPPONENT, ReversiOptions.Opponent.PERSON),
                Options.NONE
                        .with(MatchOptions.MINUTES, 1)
                        .with(MatchOptions.INCREMENT, Duration.ofSeconds(1))
                        .with(MatchOptions.CORNERS, 3),
                Options.NONE.with(MatchOptions.OPENING, MatchOptions.BALANCED));
    }

    @Override
    protected List<String> oddMoves() {
        return List.of("take-back", "redo", "hint", "values", "study", "a1", "d4");
    }

    @Override
    protected List<OldSave> oldSaves() {
        return List.of(
                OldSave.beside(getClass(), "classic-1.asobiba", List.of(64, 0)),
                OldSave.beside(getClass(), "classic-2.asobiba", List.of(7, 3)));
    }

    @Override
    protected void checkView(ClassicBoard board, Options options) {
        assertThat(board.position().mustPass()).isFalse();
        assertThat(board.position().empties()).isEqualTo(board.whole().start().empties() - board.played());
    }
}
