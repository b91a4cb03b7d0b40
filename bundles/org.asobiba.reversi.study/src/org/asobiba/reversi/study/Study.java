package org.asobiba.reversi.study;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.model.board.Symmetry;
import org.asobiba.reversi.records.GameNode;
import org.asobiba.reversi.records.GameTree;
import org.asobiba.reversi.records.MovePath;
import org.asobiba.reversi.records.Termination;

/**
 * A game tree, and the place in it that is on the board. Each change gives a new study.
 *
 * @param review of one line of the tree, as far as it has come
 * @param own the colours that the person played, if the game is theirs
 * @param edited whether the person has put work into it, which no record holds
 */
public record Study(GameTree tree, MovePath at, GameReview review, Set<DiscColour> own, boolean edited) {
    /** Begins the comment at the place where a game was resigned, once moves have been tried after it. */
    private static final String END_MARK = "■ ";

    /** The standard start, with no moves. */
    public static final Study EMPTY = of(GameTree.of(Position.START));

    /** Cuts the place and the review back to what is in the tree. */
    public Study {
        at = tree.nearest(at);
        review = review.upTo(tree.nearest(review.line()).length());
        own = Set.copyOf(own);
    }

    /** Somebody else's game, at its start. */
    public static Study of(GameTree tree) {
        return new Study(tree, MovePath.ROOT, GameReview.NONE, Set.of(), false);
    }

    /** The position on the board, after any forced pass. */
    public Position position() {
        return tree.position(at);
    }

    /** The comment on the position on the board, and the moves that follow it. */
    public GameNode node() {
        return tree.node(at);
    }

    /** Whether there is nothing in it to keep. */
    public boolean isEmpty() {
        return tree.equals(EMPTY.tree);
    }

    /** How the game ended, if it did so here and not by counting discs. */
    public Optional<Termination> termination() {
        return tree.lineTo(at)
                .details()
                .termination()
                .filter(termination -> IntStream.rangeClosed(0, at.length())
                        .noneMatch(moves -> tree.node(at.first(moves)).comment().startsWith(END_MARK)));
    }

    /** The whole line through the position on the board. */
    public MovePath line() {
        return tree.endOfLine(at);
    }

    /** At another place. */
    public Study goTo(MovePath place) {
        return new Study(tree, place, review, own, edited);
    }

    /** So many moves further along the line, or back if negative. It stops at either end. */
    public Study step(int moves) {
        MovePath line = line();
        return goTo(line.first(Math.max(0, Math.min(line.length(), at.length() + moves))));
    }

    /** At the next (1) or previous (-1) alternative to the last move, going round. */
    public Study alternative(int direction) {
        List<Square> others = tree.node(at.parent()).moves();
        return at.last()
                .map(move -> goTo(
                        at.parent().then(others.get(Math.floorMod(others.indexOf(move) + direction, others.size())))))
                .orElse(this);
    }

    /** At the position in which the present variation leaves the main line. */
    public Study backToMainLine() {
        return goTo(at.first(sharedMoves(at, tree.endOfLine(MovePath.ROOT))));
    }

    /** At the first place on the main line that shows a position, if there is one. */
    public Optional<Study> find(Position position) {
        MovePath main = tree.endOfLine(MovePath.ROOT);
        return IntStream.rangeClosed(0, main.length())
                .mapToObj(main::first)
                .filter(place -> tree.position(place).equals(position))
                .findFirst()
                .map(this::goTo);
    }

    /** After legal moves, which become a variation unless they are in the tree. */
    public Study play(List<Square> moves) {
        MovePath end =
                new MovePath(Stream.concat(at.moves().stream(), moves.stream()).toList());
        return (tree.contains(end) ? this : edit(withEndNoted().add(at, moves))).goTo(end);
    }

    /** With a changed tree, as near to the same place as that allows. */
    public Study edit(GameTree changed) {
        return changed.equals(tree) ? this : new Study(changed, at, review, own, true);
    }

    /** With another review. */
    public Study with(GameReview other) {
        return new Study(tree, at, other, own, edited);
    }

    /** As a game in which the person played these colours. */
    public Study playedAs(Set<DiscColour> colours) {
        return new Study(tree, at, review, colours, edited);
    }

    /** Turned or mirrored, with every move renamed to match. */
    public Study transformed(Symmetry symmetry) {
        return new Study(tree.transformed(symmetry), image(at, symmetry), review.transformed(symmetry), own, edited);
    }

    /** What turns a game from the standard start into one that begins with f5, as in books, unless it does already. */
    public Optional<Symmetry> toStandardOrientation() {
        return tree.root().moves().stream()
                .limit(1)
                .flatMap(first -> Symmetry.ALL.stream()
                        .filter(symmetry -> symmetry != Symmetry.IDENTITY
                                && symmetry.apply(first) == Square.F5
                                && symmetry.apply(tree.start()).equals(Position.START)))
                .findFirst();
    }

    /** Moves after the last of a resigned game lengthen its main line, so a comment keeps the place where it ended. */
    private GameTree withEndNoted() {
        return termination()
                .map(termination ->
                        tree.withComment(at, END_MARK + termination.text().get() + "\n" + node().comment()))
                .orElse(tree);
    }

    static MovePath image(MovePath path, Symmetry symmetry) {
        return new MovePath(path.moves().stream().map(symmetry::apply).toList());
    }

    static int sharedMoves(MovePath one, MovePath other) {
        int shared = 0;
        while (shared < Math.min(one.length(), other.length())
                && one.moves().get(shared) == other.moves().get(shared)) {
            shared++;
        }
        return shared;
    }
}
