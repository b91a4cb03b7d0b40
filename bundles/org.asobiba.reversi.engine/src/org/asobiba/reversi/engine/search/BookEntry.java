package org.asobiba.reversi.engine.search;

import java.util.Arrays;
import java.util.Optional;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Symmetry;

/**
 * What the opening book holds for a position. The book's file is these, packed and sorted.
 *
 * @param value the mover's expected lead, in eighths of a disc
 * @param hasMoves whether the positions after its sound moves are in the book too
 */
public record BookEntry(int value, boolean hasMoves) {
    /** The book's moves are valued by a search of so many plies. */
    public static final int DEPTH = 16;

    /** The rest of a packed entry is the top of the position's hash. */
    private static final long DATA = 0xFFFF;

    /** The entry for a position or any of its images, among sorted packed ones. */
    public static Optional<BookEntry> find(long[] packed, Position position) {
        long key = key(position);
        int found = Arrays.binarySearch(packed, key);
        int at = found < 0 ? -found - 1 : found;
        return at < packed.length && (packed[at] & ~DATA) == key
                ? Optional.of(new BookEntry((short) packed[at] >> 1, (packed[at] & 1) != 0))
                : Optional.empty();
    }

    /** This entry as the file holds it for a position. */
    public long packed(Position position) {
        return key(position) | (value << 1 | (hasMoves ? 1 : 0)) & DATA;
    }

    private static long key(Position position) {
        Position canonical = Symmetry.canonical(position);
        return TranspositionTable.hash(canonical.own(), canonical.other()) & ~DATA;
    }
}
