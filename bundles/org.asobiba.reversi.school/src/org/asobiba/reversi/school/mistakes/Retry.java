package org.asobiba.reversi.school.mistakes;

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
import org.asobiba.reversi.school.puzzles.Challenge;
import org.asobiba.reversi.school.puzzles.Judgement;
import org.asobiba.reversi.school.reasons.LineFinder;
import org.asobiba.reversi.school.reasons.Reason;
import org.asobiba.reversi.school.reasons.Reasons;

/** A second go at a mistake, in which any move is right that is as good as the review's best. */
public final class Retry implements Challenge {
    private static final Messages MESSAGES = Messages.beside(Retry.class);

    private static final Duration SEARCH_TIME = Duration.ofMillis(1200);

    /** An estimate cannot tell moves apart that are closer than this. */
    private static final double ESTIMATE_ERROR = 2;

    /** How much of a wrong move's line is played out. */
    private static final int SHOWN_MOVES = 4;

    private final OwnMistake mistake;
    private final LineFinder lines = new LineFinder();
    private List<MoveValue> values = List.of();

    /** Searches nothing until a move is judged. */
    public Retry(OwnMistake mistake) {
        this.mistake = mistake;
    }

    /**
     * Whether a move is better than the one that was played, and as good as the best: near it by estimate, level with it
     * by exact count, or sure to win where the one that was played did not.
     */
    static boolean isAsGood(MoveValue tried, MoveValue played, MoveValue best) {
        if (tried.discs() <= played.discs()) {
            return false;
        }
        if (tried.exact() && best.exact()) {
            return tried.discs() >= best.discs() || tried.discs() > 0 && played.discs() <= 0;
        }
        return tried.discs() > best.discs() - ESTIMATE_ERROR;
    }

    @Override
    public Position position() {
        return mistake.position();
    }

    @Override
    public Optional<Square> lastMove() {
        return mistake.lastMove();
    }

    @Override
    public synchronized Judgement judge(Position now, Square move) {
        List<Square> bestLine = line(mistake.best());
        if (move == mistake.best()) {
            Reason reason = Reasons.forMistake(now, line(mistake.played()), bestLine);
            Text words = Judgement.sentences(MESSAGES.text("best", move), reason.words());
            return new Judgement(Judgement.Kind.SOLVED, List.of(move), words, reason.squares());
        }
        if (move != mistake.played() && isAsGood(value(move), value(mistake.played()), value(mistake.best()))) {
            boolean less = value(move).exact()
                    && value(move).discs() < value(mistake.best()).discs();
            Text words = MESSAGES.text(less ? "wins-too" : "as-good", move, mistake.best());
            return new Judgement(
                    Judgement.Kind.SOLVED, List.of(move), words, mistake.best().bit());
        }
        List<Square> line = line(move);
        return Judgement.wrong(line, SHOWN_MOVES, verdict(move), Reasons.forWrongTry(now, line, bestLine));
    }

    @Override
    public synchronized Reason hint(Position now) {
        return Reasons.forHint(now, line(mistake.best()));
    }

    private Text verdict(Square move) {
        if (move == mistake.played()) {
            return MESSAGES.text("same", move);
        }
        return MESSAGES.text(value(move).discs() > value(mistake.played()).discs() ? "nearer" : "worse", move);
    }

    private List<Square> line(Square first) {
        return lines.extend(position(), List.of(first));
    }

    private MoveValue value(Square move) {
        if (values.isEmpty()) {
            values = new Engine().values(position(), SEARCH_TIME, SearchMonitor.NONE);
        }
        return values.stream()
                .filter(value -> value.square() == move)
                .findFirst()
                .orElseThrow();
    }
}
