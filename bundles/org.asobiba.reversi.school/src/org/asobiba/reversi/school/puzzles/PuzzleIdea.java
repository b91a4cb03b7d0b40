package org.asobiba.reversi.school.puzzles;

import java.util.EnumSet;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.model.board.Bitboards;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.school.reasons.Areas;
import org.asobiba.reversi.school.reasons.Continuation;

/** What there is to see in a puzzle. Each is a fact about its best line. */
public enum PuzzleIdea {
    /** The winning move takes a corner. */
    CORNER,
    /** A corner can be taken, and that does not win. */
    WAIT,
    /** The opponent answers by taking a corner that the winning move opened to them. */
    SACRIFICE,
    /** The opponent has to pass within the solver's first two moves. */
    PASS,
    /** The solver plays first and last in a region with an odd number of squares, and could have begun in an even one. */
    PARITY,
    /** The winning move turns fewer discs than any other. */
    FEWEST,
    /** The winning move makes more discs stable than any other, and at least five. */
    STABLE,
    /** The win is by two discs, or no other idea applies: the lines have to be counted. */
    COUNT;

    private static final int MIN_STABLE = 5;

    /** The ideas in a puzzle's best line, played to the end of the game. There is always one. */
    public static Set<PuzzleIdea> in(Continuation line) {
        Set<PuzzleIdea> ideas = EnumSet.noneOf(PuzzleIdea.class);
        Stream.of(values()).filter(idea -> idea.isIn(line)).forEach(ideas::add);
        return ideas.isEmpty() ? EnumSet.of(COUNT) : ideas;
    }

    /** Its name in files and on the command line. */
    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Its name for a player. */
    public Text label() {
        return Puzzle.MESSAGES.text("idea." + key());
    }

    private boolean isIn(Continuation line) {
        Position start = line.start();
        Square move = line.move();
        Stream<Square> others = Square.in(start.moveMask() & ~move.bit()).stream();
        return switch (this) {
            case CORNER -> move.isIn(Bitboards.CORNERS);
            case WAIT -> !move.isIn(Bitboards.CORNERS) && (start.moveMask() & Bitboards.CORNERS) != 0;
            case SACRIFICE -> isSacrifice(line);
            case PASS ->
                IntStream.range(0, Math.min(3, line.length()))
                        .anyMatch(index -> line.before(index).toMove() == start.toMove() && line.forcesPass(index));
            case PARITY ->
                isOdd(start, move)
                        && line.lastIn(Areas.region(start, move), start.toMove())
                                .isPresent()
                        && others.anyMatch(other -> !isOdd(start, other));
            case FEWEST ->
                others.allMatch(other -> Long.bitCount(start.flips(other)) > Long.bitCount(start.flips(move)));
            case STABLE ->
                stable(start, move) >= MIN_STABLE
                        && others.allMatch(other -> stable(start, other) < stable(start, move));
            case COUNT -> line.end().officialLead(start.toMove()) == 2;
        };
    }

    private static boolean isSacrifice(Continuation line) {
        DiscColour opponent = line.start().toMove().opponent();
        long closed = Bitboards.CORNERS & ~line.start().withTurn(opponent).moveMask();
        return line.firstOn(closed, opponent).equals(OptionalInt.of(1));
    }

    private static boolean isOdd(Position position, Square move) {
        return Long.bitCount(Areas.region(position, move)) % 2 == 1;
    }

    private static int stable(Position position, Square move) {
        return Long.bitCount(Areas.madeStable(position, move));
    }
}
