package org.asobiba.reversi.view.classic;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.asobiba.core.Background;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.engine.Engine;
import org.asobiba.reversi.engine.MoveValue;
import org.asobiba.reversi.engine.SearchMonitor;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.model.classic.Assistance;
import org.asobiba.reversi.model.classic.ClassicBoard;
import org.asobiba.reversi.model.classic.Line;
import org.asobiba.reversi.school.reasons.LineFinder;
import org.asobiba.reversi.school.reasons.Reason;
import org.asobiba.reversi.school.reasons.Reasons;
import org.asobiba.reversi.view.board.ReversiTexts;

/** The values of the legal moves and why the best is good, worked out in the background whenever a hint or the values are wanted. */
final class MoveAdvisor {
    private static final Duration THINKING_TIME = Duration.ofMillis(350);

    private static final int SHORT_LINE = 3;

    private final Background background;
    private final Runnable arrived;
    private Optional<Position> asked = Optional.empty();
    private Optional<Advice> advice = Optional.empty();
    private Optional<Background.Task> search = Optional.empty();

    MoveAdvisor(Background background, Runnable arrived) {
        this.background = background;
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
        search.ifPresent(Background.Task::cancel);
        asked = wanted;
        advice = Optional.empty();
        search = wanted.map(position -> background.start(
                task -> advise(position, task),
                found -> {
                    advice = found;
                    arrived.run();
                },
                reason -> {}));
    }

    /** The values to show on the board, best first. */
    List<MoveValue> values(ClassicBoard board) {
        return known(board)
                .filter(found -> board.assistance().values())
                .map(Advice::values)
                .orElse(List.of());
    }

    /** The hint, once it has been both asked for and found. */
    Optional<Reason> hint(ClassicBoard board) {
        return known(board).filter(found -> board.assistance().hint()).map(Advice::reason);
    }

    /** A move's value in whole discs, with its sign. */
    static Text inDiscs(MoveValue value) {
        return ReversiTexts.signed((int) Math.round(value.discs()));
    }

    private Optional<Advice> known(ClassicBoard board) {
        return advice.filter(found -> asked.equals(Optional.of(board.position())));
    }

    private static Optional<Advice> advise(Position position, Background.Task task) {
        List<MoveValue> values =
                new Engine().values(position, THINKING_TIME, new SearchMonitor(task::isCancelled, fraction -> {}));
        return values.stream()
                .findFirst()
                .filter(best -> !task.isCancelled())
                .map(best -> new LineFinder().extend(position, List.of(best.square())))
                .map(line -> new Advice(values, explain(position, line)));
    }

    /** A long line with no point to it is more than a player can follow, unless it ends the game. */
    private static Reason explain(Position position, List<Square> line) {
        Reason reason = Reasons.forHint(position, line);
        boolean tooLong = reason instanceof Reason.LineOnly
                && line.size() > SHORT_LINE
                && !Line.of(position, line).end().isOver();
        return tooLong ? Reasons.forHint(position, line.subList(0, SHORT_LINE)) : reason;
    }

    private record Advice(List<MoveValue> values, Reason reason) {}
}
