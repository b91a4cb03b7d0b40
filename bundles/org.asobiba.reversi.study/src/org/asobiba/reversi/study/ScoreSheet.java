package org.asobiba.reversi.study;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.records.GameNode;
import org.asobiba.reversi.records.GameTree;
import org.asobiba.reversi.records.MoveGlyph;
import org.asobiba.reversi.records.MovePath;

/**
 * A game tree set out in rows. A move's column follows from its number, so an alternative stands right under the move
 * that it replaces. Comments and variations come after the row that they belong to, and never shift its moves.
 */
public final class ScoreSheet {
    private final int columns;
    private final List<Row> rows = new ArrayList<>();

    /** Sets out a tree with so many moves to a row. */
    public ScoreSheet(GameTree tree, int columns) {
        this.columns = columns;
        addComment(MovePath.ROOT, tree.root(), 0);
        addLine(new Fork(MovePath.ROOT, tree.start().passIfForced(), tree.root()), 0, 0);
    }

    /** From the top. */
    public List<Row> rows() {
        return Collections.unmodifiableList(rows);
    }

    /** How many moves a full row has. */
    public int columns() {
        return columns;
    }

    /** The column of the last move of a path, from 0. */
    public int columnOf(MovePath path) {
        return (path.length() - 1) % columns;
    }

    /** The row of the last move of a path. The start counts as being in the first. */
    public int rowOf(MovePath path) {
        return IntStream.range(0, rows.size())
                .filter(row -> rows.get(row) instanceof Moves moves
                        && moves.cells().stream().anyMatch(cell -> cell.path().equals(path)))
                .findFirst()
                .orElse(0);
    }

    /** The move at a row and column, or the move that a comment in that row is about. */
    public Optional<MovePath> at(int row, int column) {
        if (row < 0 || row >= rows.size()) {
            return Optional.empty();
        }
        return rows.get(row) instanceof Moves moves
                ? moves.cells().stream()
                        .map(Cell::path)
                        .filter(path -> columnOf(path) == column)
                        .findFirst()
                : Optional.of(((Comment) rows.get(row)).path());
    }

    /** Adds the line that begins with one of a fork's branches, and all that branches off it later. */
    private void addLine(Fork first, int branch, int depth) {
        List<Cell> cells = new ArrayList<>();
        List<Runnable> underRow = new ArrayList<>();
        Fork fork = first;
        for (int taken = branch; !fork.node().branches().isEmpty(); taken = 0) {
            Fork from = fork;
            Fork next = from.after(taken);
            cells.add(
                    new Cell(next.path(), from.position().toMove(), next.node().glyph()));
            underRow.add(() -> addComment(next.path(), next.node(), depth));
            if (taken == 0) {
                underRow.add(() -> IntStream.range(1, from.node().branches().size())
                        .forEach(other -> addLine(from, other, depth + 1)));
            }
            if (columnOf(next.path()) == columns - 1 || next.node().branches().isEmpty()) {
                rows.add(new Moves(
                        List.copyOf(cells),
                        depth,
                        depth > 0
                                && cells.get(0).path().length() == first.path().length() + 1));
                underRow.forEach(Runnable::run);
                cells.clear();
                underRow.clear();
            }
            fork = next;
        }
    }

    private void addComment(MovePath path, GameNode node, int depth) {
        if (!node.comment().isEmpty()) {
            rows.add(new Comment(path, node.comment(), depth));
        }
    }

    /** One row of the sheet. */
    public sealed interface Row {
        /** 0 on the main line, 1 in a variation of that, and so on. */
        int depth();
    }

    /**
     * Moves of one line.
     *
     * @param beginsVariation whether its first move is an alternative to one above
     */
    public record Moves(List<Cell> cells, int depth, boolean beginsVariation) implements Row {}

    /** The comment after the last move of a path. */
    public record Comment(MovePath path, String words, int depth) implements Row {}

    /** The last move of a path. */
    public record Cell(MovePath path, DiscColour mover, MoveGlyph glyph) {}

    private record Fork(MovePath path, Position position, GameNode node) {
        Fork after(int branch) {
            GameNode.Branch taken = node.branches().get(branch);
            return new Fork(path.then(taken.move()), position.play(taken.move()).passIfForced(), taken.node());
        }
    }
}
