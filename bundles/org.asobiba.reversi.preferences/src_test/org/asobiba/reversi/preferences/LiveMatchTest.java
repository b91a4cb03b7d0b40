package org.asobiba.reversi.preferences;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import org.asobiba.core.Game;
import org.asobiba.core.match.Match;
import org.asobiba.core.match.MatchContext;
import org.asobiba.core.match.MatchListener;
import org.asobiba.core.match.Setup;
import org.asobiba.core.option.Options;
import org.asobiba.core.save.LoggedMove;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.model.classic.ClassicBoard;
import org.asobiba.reversi.model.classic.ClassicEvent;
import org.asobiba.reversi.model.classic.ClassicMove;
import org.asobiba.reversi.model.play.Placement;
import org.asobiba.reversi.model.realtime.RealtimeBoard;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The games under a clock, as the window runs them. */
class LiveMatchTest {
    private final Queue<Runnable> searches = new ArrayDeque<>();
    private final List<Object> refused = new ArrayList<>();

    @ParameterizedTest
    @CsvSource({"easy, 60", "normal, 30", "hard, 15"})
    void theComputerMovesOnItsTickAndNoSooner(String level, int ticks) {
        Match<Square, RealtimeBoard, Placement> match = start(new RealtimeGame(), level);
        match.runUntil(ticks + 1);
        assertThat(match.save().moves())
                .extracting(LoggedMove::tick, LoggedMove::seat)
                .containsExactly(tuple(ticks, 1));
    }

    @Test
    void aClickLandsOnTheNextTickAndBlackGoesFirstWithinIt() {
        Match<Square, RealtimeBoard, Placement> match = start(new RealtimeGame(), "hard");
        match.runUntil(14);
        match.submit(0, Square.F4);
        assertThat(match.moveCount()).isZero();
        match.runUntil(15);
        assertThat(match.save().moves())
                .extracting(LoggedMove::tick, LoggedMove::seat)
                .containsExactly(tuple(15, 0), tuple(15, 1));
    }

    @Test
    void aClickThatHasBecomeIllegalByItsTickIsRefusedAndCostsNothing() {
        Match<Square, RealtimeBoard, Placement> match = start(new RealtimeGame(), "easy");
        match.submit(0, Square.F4);
        match.submit(0, Square.E3);
        match.runUntil(1);
        assertThat(refused).containsExactly(Square.E3);
        assertThat(match.standing().scores()).containsExactly(4, 1);
    }

    @Test
    void aClickDuringTheComputersTurnIsNotPlayed() {
        Match<ClassicMove, ClassicBoard, ClassicEvent> match = start(new ClassicGame(), "2");
        match.submit(0, new ClassicMove.Place(Square.D3));
        match.submit(0, new ClassicMove.Place(Square.F5));
        assertThat(refused).containsExactly(new ClassicMove.Place(Square.F5));
    }

    @Test
    void takingBackCancelsTheComputersThoughtAndDropsItsAnswer() {
        Match<ClassicMove, ClassicBoard, ClassicEvent> match = start(new ClassicGame(), "8");
        match.submit(0, new ClassicMove.Place(Square.D3));
        match.runUntil(100);
        assertThat(match.thinking(1)).isPresent();
        match.submit(0, ClassicMove.Help.TAKE_BACK);
        searches.remove().run();
        assertThat(match.thinking(1)).isEmpty();
        assertThat(match.view().position()).isEqualTo(Position.START);
        assertThat(refused).isEmpty();
    }

    private <M, V, E> Match<M, V, E> start(Game<M, V, E> game, String level) {
        Setup<M, V, E> setup = Setup.seeded(game, game.sheet().atLevel(Options.NONE, level), 1, false);
        Match<M, V, E> match = Match.start(setup, new MatchContext(() -> 0, searches::add, Runnable::run));
        match.addListener(new MatchListener<>() {
            @Override
            public void refused(int seat, M move, Text reason) {
                refused.add(move);
            }
        });
        return match;
    }
}
