package org.asobiba.reversi.records;

import java.util.List;
import java.util.Optional;
import org.asobiba.reversi.model.board.Square;

/**
 * A position in a {@link GameTree}, with what is said about it and the moves that follow.
 *
 * @param glyph the verdict on the move that led here
 * @param comment plain text with {@code \n} between its lines, or empty
 * @param branches the main continuation first, and then its alternatives
 */
public record GameNode(MoveGlyph glyph, String comment, List<Branch> branches) {
    /** The longest comment, in characters. A longer one is shortened. */
    public static final int MAX_COMMENT = 20_000;

    /** A node with no comment, which nothing follows. */
    public static final GameNode LEAF = new GameNode(MoveGlyph.NONE, "", List.of());

    /** Tidies the comment, so that every format can hold it unchanged. */
    public GameNode {
        comment = PlainText.lines(comment, MAX_COMMENT);
        branches = List.copyOf(branches);
    }

    /** The moves that follow, the main one first. */
    public List<Square> moves() {
        return branches.stream().map(Branch::move).toList();
    }

    /** The node after a move, if that move is in the tree. */
    public Optional<GameNode> after(Square move) {
        return branches.stream()
                .filter(branch -> branch.move() == move)
                .map(Branch::node)
                .findFirst();
    }

    /** How many moves follow, in all variations. */
    public int size() {
        int size = branches.size();
        for (Branch branch : branches) {
            size += branch.node().size();
        }
        return size;
    }

    GameNode withBranches(List<Branch> others) {
        return new GameNode(glyph, comment, others);
    }

    /** A move, and the node that it leads to. */
    public record Branch(Square move, GameNode node) {}
}
