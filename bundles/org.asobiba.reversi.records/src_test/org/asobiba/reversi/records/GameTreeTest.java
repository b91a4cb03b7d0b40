package org.asobiba.reversi.records;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import java.util.Optional;
import org.asobiba.core.text.BadInput;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.model.board.Symmetry;
import org.junit.jupiter.api.Test;

class GameTreeTest {
    private static final GameTree TREE = tree("f5d6c3d3", "f5d6c5f4e3", "f5d6c5f4d3", "f5f6");

    static MovePath path(String squares) {
        return MovePath.parse(squares).orElseThrow();
    }

    static GameTree tree(String... lines) {
        GameTree tree = GameTree.of(Position.START);
        for (String line : lines) {
            tree = tree.add(MovePath.ROOT, path(line).moves());
        }
        return tree;
    }

    @Test
    void theFirstLineIsTheMainOneAndLaterOnesBranchOff() {
        assertEquals(path("f5d6c3d3").moves(), TREE.mainLine().moves());
        assertEquals(List.of(Square.C3, Square.C5), TREE.node(path("f5d6")).moves());
        assertEquals(path("f5d6c5f4e3"), TREE.endOfLine(path("f5d6c5")));
        assertEquals(9, TREE.root().size());
        assertEquals(TREE, TREE.add(path("f5d6"), Square.C5));
    }

    @Test
    void promotingLiftsTheInnermostVariationOnly() {
        GameTree once = TREE.promote(path("f5d6c5f4d3"));
        assertEquals(tree("f5d6c3d3", "f5d6c5f4d3", "f5d6c5f4e3", "f5f6"), once);
        assertEquals(tree("f5d6c5f4d3", "f5d6c3d3", "f5d6c5f4e3", "f5f6"), once.promote(path("f5d6c5f4d3")));
        assertEquals(once.promote(path("f5d6c5")), TREE.makeMainLine(path("f5d6c5f4d3")));
        assertEquals(TREE, TREE.promote(path("f5d6c3")));
    }

    @Test
    void deletingTakesWhatFollowsAndTheNextVariationMovesUp() {
        GameTree pruned = TREE.delete(path("f5d6"));
        assertEquals(tree("f5f6"), pruned);
        assertEquals(path("f5"), pruned.nearest(path("f5d6c3")));
        assertEquals(tree(), TREE.delete(MovePath.ROOT));
    }

    @Test
    void aCommentStaysWithItsMove() {
        GameTree tree = TREE.withComment(path("f5d6c5"), " Rose\r\nor\tCow ").makeMainLine(path("f5d6c5"));
        assertEquals("Rose\nor Cow", tree.node(path("f5d6c5")).comment());
        assertEquals("", tree.node(path("f5d6c3")).comment());
    }

    @Test
    void onlyTheWholeMainLineEndsByResignation() {
        GameTree tree = TREE.withDetails(RecordDetails.NONE.withTermination(Optional.of(Termination.BLACK_RESIGNED)));
        assertEquals(tree.mainLine(), tree.lineTo(path("f5d6c3d3")));
        assertEquals(RecordDetails.NONE, tree.lineTo(path("f5d6c3")).details());
        assertEquals(RecordDetails.NONE, tree.lineTo(path("f5f6")).details());
    }

    @Test
    void illegalMovesAndUnknownPathsAreRefused() {
        assertThrows(IllegalArgumentException.class, () -> TREE.add(path("f5"), Square.A1));
        assertThrows(IllegalArgumentException.class, () -> TREE.delete(path("f5f4")));
        assertThrows(IllegalArgumentException.class, () -> TREE.withComment(path("c4"), "?"));
        assertEquals(Optional.empty(), MovePath.parse("f5d"));
    }

    @Test
    void aTreeStopsGrowingAtItsLimit() {
        GameTree full = new GameTree(Position.START, everyLine(Position.START, 7), RecordDetails.NONE);
        MovePath end = full.endOfLine(MovePath.ROOT);
        Square next = full.position(end).legalMoves().get(0);
        assertThrows(BadInput.class, () -> full.add(end, next));
    }

    static GameNode everyLine(Position position, int depth) {
        return depth == 0
                ? GameNode.LEAF
                : GameNode.LEAF.withBranches(position.legalMoves().stream()
                        .map(move -> new GameNode.Branch(move, everyLine(position.play(move), depth - 1)))
                        .toList());
    }

    @Test
    void turningTheBoardTurnsEveryVariation() {
        assertEquals(
                tree("c4e3f6e6", "c4e3f4c5d6", "c4e3f4c5e6", "c4c3").withComment(path("c4"), "x"),
                TREE.withComment(path("f5"), "x").transformed(Symmetry.HALF_TURN));
    }
}
