package org.asobiba.reversi.view.study;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.asobiba.core.Background;
import org.asobiba.reversi.engine.ReviewedMove;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.school.reasons.LineFinder;
import org.asobiba.reversi.school.reasons.Reason;
import org.asobiba.reversi.school.reasons.Reasons;
import org.asobiba.reversi.study.WantedTask;

/** The reason for the mistake on show. Its lines take a short search, so it comes a moment after the verdict. */
final class MistakeReasons {
    private final WantedTask<ReviewedMove> task;
    private Optional<ReviewedMove> mistake = Optional.empty();
    private Optional<Reason> reason = Optional.empty();

    MistakeReasons(Background background, Consumer<Reason> arrived) {
        task = new WantedTask<>(move -> background.start(
                work -> explain(move),
                found -> {
                    reason = Optional.of(found);
                    arrived.accept(found);
                },
                refusal -> {}));
    }

    /** Explains this verdict from now on, if it is a mistake. */
    void follow(Optional<ReviewedMove> verdict) {
        Optional<ReviewedMove> now = verdict.filter(ReviewedMove::mistake);
        if (!now.equals(mistake)) {
            mistake = now;
            reason = Optional.empty();
            task.want(now);
        }
    }

    Optional<Reason> current() {
        return reason;
    }

    private static Reason explain(ReviewedMove mistake) {
        LineFinder finder = new LineFinder();
        Position position = mistake.position();
        return Reasons.forMistake(
                position,
                finder.extend(position, List.of(mistake.played().square())),
                finder.extend(position, List.of(mistake.best().square())));
    }
}
