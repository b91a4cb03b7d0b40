package org.asobiba.reversi.study;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.records.GameRecord;
import org.asobiba.reversi.records.RecordDetails;

/**
 * A game against the computer from a position of a study. Its moves are a variation there.
 *
 * @param origin the study as it was when the game began
 * @param level the key of the computer's level
 */
public record TrialGame(Study origin, List<Square> moves, DiscColour person, String level) {
    /** Keeps its own copy of the moves. */
    public TrialGame {
        moves = List.copyOf(moves);
    }

    /** The study with this game in it, at its last move. */
    public Study study() {
        return origin.play(moves);
    }

    /** Whether the computer has a move to make. */
    public boolean awaitsComputer() {
        Position position = positionAfter(moves.size());
        return !position.isOver() && position.toMove() != person;
    }

    /** With one more move, by either side. */
    public TrialGame then(Square move) {
        return new TrialGame(
                origin, Stream.concat(moves.stream(), Stream.of(move)).toList(), person, level);
    }

    /** Before the person's last move, if they have made one. */
    public Optional<TrialGame> takenBack() {
        return IntStream.range(0, moves.size())
                .filter(count -> positionAfter(count).toMove() == person)
                .boxed()
                .reduce((earlier, later) -> later)
                .map(count -> new TrialGame(origin, moves.subList(0, count), person, level));
    }

    /** With the person and the computer on each other's sides. */
    public TrialGame swapped() {
        return new TrialGame(origin, moves, person.opponent(), level);
    }

    /** The same game against another level. */
    public TrialGame against(String otherLevel) {
        return new TrialGame(origin, moves, person, otherLevel);
    }

    private Position positionAfter(int count) {
        return new GameRecord(origin.position(), moves.subList(0, count), RecordDetails.NONE)
                .end()
                .passIfForced();
    }
}
