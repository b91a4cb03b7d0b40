package org.asobiba.reversi.study;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.asobiba.reversi.engine.AnalysedMove;
import org.asobiba.reversi.engine.MoveValue;
import org.asobiba.reversi.engine.OpeningBook;
import org.asobiba.reversi.model.board.Square;

/**
 * What a search has found so far about every legal move of a position.
 *
 * @param lines at least one, best first
 */
public record Analysis(List<AnalysedMove> lines) {
    /** A book value is backed up from searches some moves later, so it is the better one until a search passes this. */
    private static final int BEYOND_BOOK = OpeningBook.DEPTH + 10;

    /** A search's answer, with the book's value for each of its moves that has not been searched more deeply. */
    static Analysis of(List<AnalysedMove> searched, List<MoveValue> book) {
        return new Analysis(searched.stream()
                .map(line -> book.stream()
                        .filter(known -> known.square() == line.value().square() && line.depth() < BEYOND_BOOK)
                        .findFirst()
                        .map(known -> new AnalysedMove(known, line.depth(), line.line()))
                        .orElse(line))
                .sorted(Comparator.comparingDouble(line -> -line.value().discs()))
                .toList());
    }

    /** Every move's value, best first. */
    public List<MoveValue> moves() {
        return lines.stream().map(AnalysedMove::value).toList();
    }

    /** The best move and its value. */
    public MoveValue best() {
        return lines.get(0).value();
    }

    /** The best move and the play expected after it. */
    public List<Square> bestLine() {
        return lines.get(0).line();
    }

    /** The same for any legal move. */
    public Optional<List<Square>> lineAfter(Square move) {
        return lines.stream()
                .filter(line -> line.value().square() == move)
                .map(AnalysedMove::line)
                .findFirst();
    }

    /** The depth that every move has reached. */
    public int depth() {
        return lines.stream().mapToInt(AnalysedMove::depth).min().orElseThrow();
    }

    /** Whether no search can change it. */
    public boolean isExact() {
        return exactMoves() == lines.size();
    }

    boolean isDeeperThan(Analysis other) {
        return exactMoves() == other.exactMoves() ? depth() > other.depth() : exactMoves() > other.exactMoves();
    }

    private long exactMoves() {
        return moves().stream().filter(MoveValue::exact).count();
    }
}
