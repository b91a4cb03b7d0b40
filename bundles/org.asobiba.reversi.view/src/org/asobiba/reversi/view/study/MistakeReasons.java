package org.asobiba.reversi.view.study;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.asobiba.core.Background;
import org.asobiba.reversi.engine.ReviewedMove;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.school.reasons.LineFinder;
import org.asobiba.reversi.school.reasons.Reason;
import org.asobiba.reversi.school.reasons.Reasons;
import org.asobiba.reversi.study.StudySession;
import org.asobiba.reversi.study.WantedTask;

/** The reason for the mistake on show. Its lines take a short search, so it comes a moment after the verdict. */
final class MistakeReasons {
    private final WantedTask<ReviewedMove> task;
    private final Map<ReviewedMove, Reason> known = new HashMap<>();
    private Optional<ReviewedMove> mistake = Optional.empty();

    MistakeReasons(Background background, Runnable arrived) {
        task = new WantedTask<>(move -> background.start(
                work -> explain(move),
                reason -> {
                    known.put(move, reason);
                    arrived.run();
                },
                refusal -> {}));
    }

    /** Explains the session's verdict from now on, if it is a mistake. */
    void follow(StudySession session) {
        known.keySet().retainAll(session.study().review().mistakes());
        mistake = session.verdict().filter(ReviewedMove::mistake);
        task.want(mistake.filter(move -> !known.containsKey(move)));
    }

    Optional<Reason> current() {
        return mistake.map(known::get);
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
