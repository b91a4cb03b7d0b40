package org.asobiba.reversi.records;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;

/** Follows one game as it is read, infers the passes that are left out, and keeps the first fault. */
final class Replayer {
    private static final Set<String> PASSES = Set.of("--", "pa", "ps", "pass", "パス");

    private final Position start;
    private final List<Square> moves = new ArrayList<>();
    private Position position;
    private boolean passedUnforced;
    private Optional<Fault> fault = Optional.empty();

    Replayer(Position start) {
        this.start = start;
        position = start;
    }

    /** A game that is skipped whatever its moves are. */
    static Replayer refused(RecordEntry.Cause cause, Text reason) {
        Replayer game = new Replayer(Position.START);
        game.refuse(cause, reason);
        return game;
    }

    static boolean isPass(String word) {
        return PASSES.contains(word.toLowerCase(Locale.ROOT));
    }

    /** Plays a square or a pass for the side whose turn it is. */
    void play(String word) {
        if (!isSound()) {
            return;
        }
        if (isPass(word)) {
            // An illegal pass is reported only if another move follows, since many records end with a stray dash or
            // pass.
            passedUnforced |= position.moveMask() != 0;
            position = position.passIfForced();
        } else {
            Square.parse(word).ifPresentOrElse(this::place, () -> illegal("move.no-square", BadInput.excerpt(word)));
        }
    }

    /** Plays a square or a pass that the record gives to one side. */
    void play(String word, DiscColour mover) {
        Position next = position.passIfForced();
        if (!isPass(word) && !passedUnforced && !next.isOver() && next.toMove() != mover) {
            illegal("move.out-of-turn", BadInput.excerpt(word), name(next.toMove()));
        }
        play(word);
    }

    void refuse(RecordEntry.Cause cause, Text reason) {
        if (isSound()) {
            fault = Optional.of(new Fault(cause, reason));
        }
    }

    boolean isSound() {
        return fault.isEmpty();
    }

    Position position() {
        return position;
    }

    RecordEntry entry(int number, RecordDetails details) {
        if (fault.isPresent()) {
            return new RecordEntry.Skipped(
                    number, details, fault.get().cause(), fault.get().reason());
        }
        return new RecordEntry.Game(number, new GameRecord(start, moves, details), Optional.empty(), Optional.empty());
    }

    private void place(Square square) {
        position = position.passIfForced();
        if (passedUnforced) {
            illegal("move.unforced-pass", name(position.toMove()));
        } else if (position.isLegal(square)) {
            moves.add(square);
            position = position.play(square);
        } else if (position.isOver()) {
            illegal("move.after-end", square);
        } else {
            illegal(position.at(square).isPresent() ? "move.taken" : "move.no-flip", square, name(position.toMove()));
        }
    }

    private void illegal(String key, Object... arguments) {
        refuse(
                RecordEntry.Cause.ILLEGAL_MOVE,
                RecordTexts.of("move", moves.size() + 1, RecordTexts.of(key, arguments)));
    }

    private static Text name(DiscColour colour) {
        return RecordTexts.of(colour == DiscColour.BLACK ? "black" : "white");
    }

    private record Fault(RecordEntry.Cause cause, Text reason) {}
}
