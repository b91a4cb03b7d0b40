package org.asobiba.reversi.records;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;

/**
 * Follows one game as it is read, with its comments and variations, and infers the passes that are left out. A fault
 * ends the line that it is in, and the moves before it are kept.
 */
final class Replayer {
    private static final Set<String> PASSES = Set.of("--", "pa", "ps", "pass", "パス");

    /** Far more brackets than a game can need, even with one around every move. */
    private static final int MAX_NESTING = 1000;

    private final Position start;
    private final DraftNode root = new DraftNode();
    private final List<Square> moves = new ArrayList<>();
    private final Deque<Cursor> suspended = new ArrayDeque<>(1);
    private Cursor cursor;
    private int size;
    private boolean annotated;
    private boolean refused;
    private Optional<Fault> fault = Optional.empty();
    private Optional<Text> warning = Optional.empty();

    /** The comment that opens a variation waits here for the move that it is about. */
    private Optional<DraftNode> introduction = Optional.empty();

    private record Fault(RecordEntry.Cause cause, Text reason) {}

    /** A place in the tree, and the way back from it. */
    private record Step(DraftNode node, Position position, int depth, Optional<Step> previous) {}

    /** Where one line has got to. */
    private static final class Cursor {
        private Step step;
        private boolean main;
        private boolean stopped;
        private boolean passed;
        private boolean passedUnforced;

        Cursor(Step step, boolean main, boolean stopped) {
            this.step = step;
            this.main = main;
            this.stopped = stopped;
        }
    }

    Replayer(Position start) {
        this.start = start;
        cursor = new Cursor(new Step(root, start, 0, Optional.empty()), true, false);
    }

    /** A game that is skipped whatever its moves are. */
    static Replayer refused(RecordEntry.Cause cause, Text reason) {
        Replayer game = new Replayer(Position.START);
        game.refuse(cause, reason);
        return game;
    }

    static Replayer damaged(String key, Object... arguments) {
        return refused(RecordEntry.Cause.DAMAGED, RecordTexts.of(key, arguments));
    }

    static Replayer unsupported(String key, Object... arguments) {
        return refused(RecordEntry.Cause.UNSUPPORTED, RecordTexts.of(key, arguments));
    }

    static boolean isPass(String word) {
        return PASSES.contains(word.toLowerCase(Locale.ROOT));
    }

    /** Plays a square or a pass for the side whose turn it is. */
    void play(String word) {
        Optional<Square> square = Square.parse(word);
        if (square.isPresent()) {
            play(square.get());
        } else if (isPass(word)) {
            // An illegal pass is reported only if another move follows, since many records end with a stray dash or
            // pass.
            Position turn = cursor.passed ? position().passIfForced() : position();
            cursor.passedUnforced |= turn.moveMask() != 0;
            cursor.passed = true;
        } else {
            illegal("move.no-square", BadInput.excerpt(word));
        }
    }

    /** Plays a square or a pass that the record gives to one side. */
    void play(String word, DiscColour mover) {
        Position next = position().passIfForced();
        if (!isPass(word) && !cursor.passedUnforced && next.toMove() != mover && !next.isOver()) {
            illegal("move.out-of-turn", BadInput.excerpt(word), name(next.toMove()));
        }
        play(word);
    }

    void play(Square square) {
        if (cursor.stopped) {
            return;
        }
        // Whoever can turn a disc had no need to pass, and nearly every move is of that kind.
        Position position =
                position().flips(square) != 0 ? position() : position().passIfForced();
        if (cursor.passedUnforced) {
            illegal("move.unforced-pass", name(position.toMove()));
        } else if (position.flips(square) != 0) {
            place(square, position.play(square));
        } else if (position.isOver()) {
            illegal("move.after-end", square);
        } else {
            illegal(position.at(square).isPresent() ? "move.taken" : "move.no-flip", square, name(position.toMove()));
        }
    }

    /** Comments on the last move, or on the start if there is none. */
    void comment(String lines) {
        if (!cursor.stopped) {
            comment(introduction.orElse(cursor.step.node()), lines);
        }
    }

    void commentOnStart(String lines) {
        comment(root, lines);
    }

    /** Gives a verdict on the last move. */
    void glyph(MoveGlyph glyph) {
        if (!cursor.stopped && !cursor.passed && cursor.step.depth() > 0 && introduction.isEmpty()) {
            cursor.step.node().glyph(glyph);
            annotated = true;
        }
    }

    /** Begins a line that replaces the last move, as a bracket does in PGN. */
    void beginAlternative() {
        Step from = cursor.passed ? cursor.step : cursor.step.previous().orElse(cursor.step);
        begin(new Cursor(from, false, cursor.stopped));
    }

    /** Begins a line that goes on from here, as a bracket does in SGF. The first of them is the main one. */
    void beginBranch() {
        Cursor branch = new Cursor(cursor.step, cursor.main, cursor.stopped);
        branch.passedUnforced = cursor.passedUnforced;
        cursor.main = false;
        begin(branch);
    }

    /** Goes back to the line in which the latest one began. */
    void endVariation() {
        if (isInVariation()) {
            cursor = suspended.pop();
            introduction
                    .map(DraftNode::comment)
                    .filter(lines -> !lines.isBlank())
                    .ifPresent(cursor.step.node()::comment);
            introduction = Optional.empty();
        }
    }

    boolean isInVariation() {
        return !suspended.isEmpty();
    }

    /** Ends the present line because the record cannot be followed further. */
    void damage(Text reason) {
        stop(RecordEntry.Cause.DAMAGED, reason);
    }

    /** Skips the game, whatever has been read of it. */
    void refuse(RecordEntry.Cause cause, Text reason) {
        if (!refused) {
            fault = Optional.of(new Fault(cause, reason));
        }
        refused = true;
        cursor.stopped = true;
        suspended.clear();
    }

    /** Notes a doubt. The first is reported, unless the main line has a fault. */
    void warn(Text doubt) {
        warning = warning.or(() -> Optional.of(doubt));
    }

    boolean isSound() {
        return fault.isEmpty();
    }

    /** The position in the present line, before any forced pass. */
    Position position() {
        return cursor.step.position();
    }

    /** The main line so far. */
    GameRecord mainLine(RecordDetails details) {
        return new GameRecord(start, moves, details);
    }

    int length() {
        return moves.size();
    }

    RecordEntry entry(int number, RecordDetails details) {
        if (fault.isPresent() && (refused || moves.isEmpty() && start.equals(Position.START))) {
            return new RecordEntry.Skipped(
                    number, details, fault.get().cause(), fault.get().reason());
        }
        // The stated result is that of the whole game, and not of the part that could be read.
        RecordDetails known = isSound() ? details : details.withTermination(Optional.empty());
        return new RecordEntry.Game(
                number,
                mainLine(known),
                annotated || size > moves.size()
                        ? Optional.of(new GameTree(start, root.finished(), known))
                        : Optional.empty(),
                fault.map(found -> RecordTexts.of("partly-read", moves.size(), found.reason()))
                        .or(() -> warning));
    }

    private void comment(DraftNode node, String lines) {
        if (!node.comment(lines)) {
            warn(RecordTexts.of("long-comment", GameNode.MAX_COMMENT));
        }
        annotated |= !lines.isBlank();
    }

    private void begin(Cursor variation) {
        if (suspended.size() == MAX_NESTING) {
            refuse(RecordEntry.Cause.DAMAGED, RecordTexts.of("too-deep", MAX_NESTING));
        } else if (!refused) {
            suspended.push(cursor);
            cursor = variation;
            introduction = introduction.or(() -> Optional.of(new DraftNode()));
        }
    }

    private void place(Square square, Position after) {
        Step step = cursor.step;
        Optional<DraftNode> known = step.node().after(square);
        if (known.isEmpty() && !cursor.main && size >= GameTree.MAX_MOVES) {
            damage(RecordTexts.of("too-many-moves", GameTree.MAX_MOVES));
            return;
        }
        size += known.isEmpty() ? 1 : 0;
        DraftNode node = known.orElseGet(() -> step.node().add(square));
        if (cursor.main) {
            step.node().putFirst(square);
            moves.add(square);
        }
        cursor.step = new Step(node, after, step.depth() + 1, Optional.of(step));
        cursor.passed = false;
        introduction.map(DraftNode::comment).filter(lines -> !lines.isBlank()).ifPresent(node::comment);
        introduction = Optional.empty();
    }

    private void illegal(String key, Object... arguments) {
        stop(
                RecordEntry.Cause.ILLEGAL_MOVE,
                RecordTexts.of("move", cursor.step.depth() + 1, RecordTexts.of(key, arguments)));
    }

    private void stop(RecordEntry.Cause cause, Text reason) {
        if (cursor.stopped) {
            return;
        }
        cursor.stopped = true;
        if (cursor.main) {
            fault = Optional.of(new Fault(cause, reason));
        } else {
            warn(RecordTexts.of("variation-cut", reason));
        }
    }

    private static Text name(DiscColour colour) {
        return RecordTexts.of(colour == DiscColour.BLACK ? "black" : "white");
    }
}
