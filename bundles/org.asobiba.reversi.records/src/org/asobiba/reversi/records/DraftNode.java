package org.asobiba.reversi.records;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.asobiba.reversi.model.board.Square;

/** A node of a game tree while its record is read. */
final class DraftNode {
    private final List<Branch> branches = new ArrayList<>(1);
    private String comment = "";
    private MoveGlyph glyph = MoveGlyph.NONE;

    private record Branch(Square move, DraftNode node) {}

    Optional<DraftNode> after(Square move) {
        for (Branch branch : branches) {
            if (branch.move() == move) {
                return Optional.of(branch.node());
            }
        }
        return Optional.empty();
    }

    DraftNode add(Square move) {
        DraftNode node = new DraftNode();
        branches.add(new Branch(move, node));
        return node;
    }

    /** A variation that repeats the main line's move may have put its own continuation first. */
    void putFirst(Square move) {
        if (branches.size() > 1) {
            branches.sort(Comparator.comparing(branch -> branch.move() != move));
        }
    }

    /** Adds lines to the comment, and says whether it is still within its limit. */
    boolean comment(String lines) {
        if (fits()) {
            comment = comment.isEmpty() ? lines : comment + '\n' + lines;
        }
        return fits();
    }

    String comment() {
        return comment;
    }

    void glyph(MoveGlyph verdict) {
        glyph = verdict;
    }

    GameNode finished() {
        List<GameNode.Branch> finished = new ArrayList<>();
        branches.forEach(branch ->
                finished.add(new GameNode.Branch(branch.move(), branch.node().finished())));
        return new GameNode(glyph, comment, finished);
    }

    private boolean fits() {
        return comment.length() <= GameNode.MAX_COMMENT
                || comment.codePointCount(0, comment.length()) <= GameNode.MAX_COMMENT;
    }
}
