package org.asobiba.reversi.engine;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.asobiba.core.Dice;
import org.asobiba.reversi.engine.eval.Weights;
import org.asobiba.reversi.engine.search.BookEntry;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;

/** The openings that the engine has worked out beforehand, in any orientation and order of moves. It is read on first use. */
public final class OpeningBook {
    /** Every value in the book rests on a search of at least so many plies. */
    public static final int DEPTH = BookEntry.DEPTH;

    /** A move that loses so many discs is played about a third as often as the best. Later the choice narrows. */
    private static final double FIRST_SPREAD = 1.7;

    private static final double LATER_SPREAD = 0.5;
    private static final int FIRST_PLIES = 4;
    private static final int CHANCE_STEPS = 1 << 20;

    private OpeningBook() {}

    /** The sound moves and their values, best first, or none if the position is out of the book. */
    public static List<MoveValue> moves(Position position) {
        if (find(position).filter(BookEntry::hasMoves).isEmpty()) {
            return List.of();
        }
        List<MoveValue> moves = new ArrayList<>();
        for (Square square : position.legalMoves()) {
            find(position.play(square))
                    .ifPresent(next -> moves.add(new MoveValue(square, (double) -next.value() / Weights.DISC, false)));
        }
        moves.sort(Comparator.comparingDouble(MoveValue::discs).reversed());
        return List.copyOf(moves);
    }

    /** One of the book's moves by chance, the better ones more often, if the level knows the position. */
    static Optional<Square> choose(Position position, EngineLevel level, Dice dice) {
        int ply = Position.START.empties() - position.empties();
        List<MoveValue> moves = ply < level.bookPlies() ? moves(position) : List.of();
        double spread = ply < FIRST_PLIES ? FIRST_SPREAD : LATER_SPREAD;
        double[] odds = moves.stream()
                .mapToDouble(move -> StrictMath.exp((move.discs() - moves.get(0).discs()) / spread))
                .toArray();
        if (odds.length == 0) {
            return Optional.empty();
        }
        double draw = Arrays.stream(odds).sum() * dice.nextInt(CHANCE_STEPS) / CHANCE_STEPS;
        int chosen = 0;
        while (draw >= odds[chosen]) {
            draw -= odds[chosen++];
        }
        return Optional.of(moves.get(chosen).square());
    }

    private static Optional<BookEntry> find(Position position) {
        return BookEntry.find(Stored.ENTRIES, position);
    }

    private static final class Stored {
        static final long[] ENTRIES = load();

        private static long[] load() {
            try (InputStream in = OpeningBook.class.getResourceAsStream("book.bin")) {
                ByteBuffer bytes = ByteBuffer.wrap(in.readAllBytes());
                long[] entries = new long[bytes.remaining() / Long.BYTES];
                bytes.asLongBuffer().get(entries);
                return entries;
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
