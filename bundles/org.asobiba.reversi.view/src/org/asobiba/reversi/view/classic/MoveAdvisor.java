package org.asobiba.reversi.view.classic;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.engine.Engine;
import org.asobiba.reversi.engine.MoveValue;
import org.asobiba.reversi.engine.SearchMonitor;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.model.classic.Assistance;
import org.asobiba.reversi.model.classic.ClassicBoard;
import org.asobiba.reversi.view.board.ReversiTexts;
import org.asobiba.reversi.view.work.Errand;

/** The values of the legal moves, worked out in the background whenever a hint or the values are wanted. */
final class MoveAdvisor {
    private static final Duration THINKING_TIME = Duration.ofMillis(350);

    private final Errand errand = new Errand("Reversi hint");
    private final Runnable arrived;
    private Optional<Position> asked = Optional.empty();
    private List<MoveValue> values = List.of();

    MoveAdvisor(Runnable arrived) {
        this.arrived = arrived;
    }

    /** Starts or drops the search, after the game has changed. */
    void follow(ClassicBoard board) {
        Assistance assistance = board.assistance();
        Optional<Position> wanted = Optional.of(board.position())
                .filter(position -> board.awaitsPerson() && (assistance.hint() || assistance.values()));
        if (wanted.equals(asked)) {
            return;
        }
        close();
        asked = wanted;
        values = List.of();
        wanted.ifPresent(position -> errand.start(run -> {
            List<MoveValue> found =
                    new Engine().values(position, THINKING_TIME, new SearchMonitor(run::isCancelled, fraction -> {}));
            run.report(() -> {
                values = found;
                arrived.run();
            });
        }));
    }

    /** The values to show on the board, best first. */
    List<MoveValue> values(ClassicBoard board) {
        return board.assistance().values() ? known(board) : List.of();
    }

    /** The hint, once it has been both asked for and found. */
    Optional<Square> hint(ClassicBoard board) {
        return known(board).stream()
                .findFirst()
                .filter(best -> board.assistance().hint())
                .map(MoveValue::square);
    }

    void close() {
        errand.cancel();
    }

    static Text inWords(Square hint) {
        return Messages.beside(MoveAdvisor.class).text("status.hint", Text.of(hint));
    }

    /** A move's value in whole discs, with its sign. */
    static Text inDiscs(MoveValue value) {
        return ReversiTexts.signed((int) Math.round(value.discs()));
    }

    private List<MoveValue> known(ClassicBoard board) {
        return asked.equals(Optional.of(board.position())) ? values : List.of();
    }
}
