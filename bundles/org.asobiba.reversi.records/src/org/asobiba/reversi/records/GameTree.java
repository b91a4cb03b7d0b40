package org.asobiba.reversi.records;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import org.asobiba.core.text.BadInput;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.model.board.Symmetry;
import org.asobiba.reversi.records.GameNode.Branch;

/**
 * A game with its variations and comments. It is immutable: each change gives a new tree that shares the rest. Passes
 * are forced, so they are not in it. A path that is not in the tree is an {@link IllegalArgumentException}.
 *
 * @param start the first position, which need not be the standard one
 * @param root the comment on the start, and the first moves
 * @param details who played, where and when
 */
public record GameTree(Position start, GameNode root, RecordDetails details) {
    /** The most moves in one tree, in all its variations. */
    public static final int MAX_MOVES = 20_000;

    /** Refuses an illegal or repeated move with an {@link IllegalArgumentException}. */
    public GameTree {
        check(start, root);
    }

    /** A position without moves. */
    public static GameTree of(Position start) {
        return new GameTree(start, GameNode.LEAF, RecordDetails.NONE);
    }

    /** A game without variations. */
    public static GameTree of(GameRecord game) {
        return new GameTree(game.start(), extended(GameNode.LEAF, game.moves()), game.details());
    }

    /** The main line as a game. */
    public GameRecord mainLine() {
        return new GameRecord(start, endOfLine(MovePath.ROOT).moves(), details);
    }

    /** The game up to a path. How the game ended is left out, unless the path is the whole main line. */
    public GameRecord lineTo(MovePath path) {
        boolean whole = node(path).branches().isEmpty() && isMainLine(path);
        return new GameRecord(start, path.moves(), whole ? details : details.withTermination(Optional.empty()));
    }

    /** Whether the path is in the tree. */
    public boolean contains(MovePath path) {
        return nearest(path).length() == path.length();
    }

    /** As much of a path as is in the tree: where a cursor goes when its move has been deleted. */
    public MovePath nearest(MovePath path) {
        GameNode node = root;
        for (int depth = 0; depth < path.length(); depth++) {
            Optional<GameNode> next = node.after(path.moves().get(depth));
            if (next.isEmpty()) {
                return path.first(depth);
            }
            node = next.get();
        }
        return path;
    }

    /** The node at a path. */
    public GameNode node(MovePath path) {
        GameNode node = root;
        for (Square move : path.moves()) {
            node = node.after(move).orElseThrow(() -> new IllegalArgumentException(path + " is not in the tree"));
        }
        return node;
    }

    /** The position at a path, after any forced pass. */
    public Position position(MovePath path) {
        return lineTo(path).end().passIfForced();
    }

    /** Where the line through a path ends, by the main continuation at each later move. */
    public MovePath endOfLine(MovePath path) {
        List<Square> moves = new ArrayList<>(path.moves());
        for (GameNode node = node(path);
                !node.branches().isEmpty();
                node = node.branches().get(0).node()) {
            moves.add(node.branches().get(0).move());
        }
        return new MovePath(moves);
    }

    /** Whether the path takes no variation. */
    public boolean isMainLine(MovePath path) {
        return endOfLine(MovePath.ROOT).startsWith(path);
    }

    /** With a legal move after a path: as the last variation there, unless it is there already. */
    public GameTree add(MovePath path, Square move) {
        return add(path, List.of(move));
    }

    /** With a line of legal moves after a path. A tree of more than {@link #MAX_MOVES} is a {@link BadInput}. */
    public GameTree add(MovePath path, List<Square> moves) {
        GameTree grown = changed(path, node -> extended(node, moves));
        if (grown.root.size() > MAX_MOVES) {
            throw new BadInput(RecordTexts.of("too-many-moves", MAX_MOVES));
        }
        return grown;
    }

    /** Without the last move of a path and all that follows it. At the root, without any move. */
    public GameTree delete(MovePath path) {
        return path.isRoot()
                ? changed(path, node -> node.withBranches(List.of()))
                : reordered(path, (branches, index) -> branches.remove(index.intValue()));
    }

    /** With the innermost variation that the path is in made the main continuation where it branches off. */
    public GameTree promote(MovePath path) {
        for (MovePath at = path; !at.isRoot(); at = at.parent()) {
            if (indexOf(at) > 0) {
                return reordered(at, (branches, index) -> branches.add(0, branches.remove(index.intValue())));
            }
        }
        return this;
    }

    /** With the main line leading through the path. */
    public GameTree makeMainLine(MovePath path) {
        GameTree tree = promote(path);
        return tree.isMainLine(path) ? tree : tree.makeMainLine(path);
    }

    /** With another comment at a path. An empty one removes it. */
    public GameTree withComment(MovePath path, String comment) {
        return changed(path, node -> new GameNode(node.glyph(), comment, node.branches()));
    }

    /** With another verdict on the last move of a path. */
    public GameTree withGlyph(MovePath path, MoveGlyph glyph) {
        return path.isRoot() ? this : changed(path, node -> new GameNode(glyph, node.comment(), node.branches()));
    }

    /** With other players, event or result. */
    public GameTree withDetails(RecordDetails others) {
        return new GameTree(start, root, others);
    }

    /** The whole game, turned or mirrored. Squares that are named in comments stay as they are. */
    public GameTree transformed(Symmetry symmetry) {
        return new GameTree(symmetry.apply(start), transformed(root, symmetry), details);
    }

    private static GameNode transformed(GameNode node, Symmetry symmetry) {
        return node.withBranches(node.branches().stream()
                .map(branch -> new Branch(symmetry.apply(branch.move()), transformed(branch.node(), symmetry)))
                .toList());
    }

    /** The place of a path's last move among its alternatives. */
    private int indexOf(MovePath path) {
        GameNode parent = node(path.parent());
        return path.last()
                .map(parent.moves()::indexOf)
                .filter(index -> index >= 0)
                .orElseThrow(() -> new IllegalArgumentException(path + " is not in the tree"));
    }

    private GameTree reordered(MovePath path, BiConsumer<List<Branch>, Integer> change) {
        int index = indexOf(path);
        return changed(path.parent(), parent -> {
            List<Branch> branches = new ArrayList<>(parent.branches());
            change.accept(branches, index);
            return parent.withBranches(branches);
        });
    }

    private GameTree changed(MovePath path, UnaryOperator<GameNode> change) {
        return new GameTree(start, replaced(root, path.moves(), change.apply(node(path))), details);
    }

    private static GameNode extended(GameNode node, List<Square> moves) {
        if (moves.isEmpty()) {
            return node;
        }
        GameNode next = node.after(moves.get(0)).orElse(GameNode.LEAF);
        return withChild(node, moves.get(0), extended(next, moves.subList(1, moves.size())));
    }

    private static GameNode replaced(GameNode node, List<Square> path, GameNode replacement) {
        if (path.isEmpty()) {
            return replacement;
        }
        GameNode next = node.after(path.get(0)).orElseThrow();
        return withChild(node, path.get(0), replaced(next, path.subList(1, path.size()), replacement));
    }

    private static GameNode withChild(GameNode node, Square move, GameNode child) {
        List<Branch> branches = new ArrayList<>(node.branches());
        int index = node.moves().indexOf(move);
        if (index < 0) {
            branches.add(new Branch(move, child));
        } else {
            branches.set(index, new Branch(move, child));
        }
        return node.withBranches(branches);
    }

    private static void check(Position position, GameNode node) {
        long seen = 0;
        for (Branch branch : node.branches()) {
            if (branch.move().isIn(seen)) {
                throw new IllegalArgumentException(branch.move() + " is given twice in one position");
            }
            seen |= branch.move().bit();
            check(position.passIfForced().play(branch.move()), branch.node());
        }
    }
}
