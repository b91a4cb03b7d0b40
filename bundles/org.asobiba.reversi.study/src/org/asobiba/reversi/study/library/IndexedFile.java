package org.asobiba.reversi.study.library;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.model.board.Symmetry;
import org.asobiba.reversi.records.GameRecord;
import org.asobiba.reversi.records.RecordDetails;
import org.asobiba.reversi.records.RecordEntry;

/**
 * The games of one file, packed into arrays at about 100 bytes a game. Each game is a row. The rows are sorted by their
 * moves, so that games which begin alike are neighbours and are matched against a position only once.
 */
final class IndexedFile {
    private static final Comparator<Unpacked> BY_MOVES = Comparator.<Unpacked>comparingLong(
                    game -> game.start().black())
            .thenComparingLong(game -> game.start().white())
            .thenComparing(Unpacked::moves, Arrays::compare);

    /** In {@link #names}, a row has Black, White and the event. */
    private static final int NAMES_PER_ROW = 3;

    private final Path path;
    private final Position[] starts;
    private final byte[] moves;

    /** Where each row begins in {@link #moves}, and at last where they all end. */
    private final int[] offsets;

    /** How many first moves a row shares with the row before, or -1 if their starts differ. */
    private final byte[] sharedMoves;

    private final long[] finalBlack;
    private final byte[] results;
    private final int[] dates;
    private final int latestDate;
    private final int[] numbers;

    /** Indexes into {@link #dictionary}. */
    private final int[] names;

    private final List<NamePool.Name> dictionary;

    /** The rows whose record holds more than is kept here, such as comments or ratings. */
    private final BitSet abridged = new BitSet();

    IndexedFile(Path path, List<RecordEntry.Game> games, NamePool pool) {
        this.path = path;
        List<Unpacked> sorted =
                games.stream().map(Unpacked::of).sorted(BY_MOVES).toList();
        int rows = sorted.size();
        starts = new Position[rows];
        moves = new byte[sorted.stream().mapToInt(game -> game.moves().length).sum()];
        offsets = new int[rows + 1];
        sharedMoves = new byte[rows];
        finalBlack = new long[rows];
        results = new byte[rows];
        dates = new int[rows];
        numbers = new int[rows];
        names = new int[NAMES_PER_ROW * rows];
        Map<String, Integer> indexes = new LinkedHashMap<>();
        for (int row = 0; row < rows; row++) {
            packMoves(row, sorted.get(row));
            packDetails(row, sorted.get(row).entry(), indexes);
        }
        latestDate = IntStream.of(dates).max().orElse(0);
        dictionary = indexes.keySet().stream().map(pool::of).toList();
    }

    Path path() {
        return path;
    }

    int size() {
        return starts.length;
    }

    int latestDate() {
        return latestDate;
    }

    /** Shows the visitor each game that the filter lets through and that reaches the position, if one is given. */
    void find(GameFilter filter, Optional<PositionMatcher> position, Visitor visitor) {
        IntPredicate wanted = rowsOf(filter);
        if (position.isEmpty()) {
            IntStream.range(0, size()).filter(wanted).forEach(row -> visitor.visit(this, row, Symmetry.IDENTITY));
            return;
        }
        PositionMatcher matcher = position.get();
        Optional<Symmetry> symmetry = Optional.empty();
        for (int row = 0; row < size(); row++) {
            if (sharedMoves[row] < 0 || sharedMoves[row] < matcher.depth(starts[row])) {
                symmetry = matcher.match(starts[row], moves, offsets[row], offsets[row + 1], finalBlack[row]);
            }
            if (symmetry.isPresent() && wanted.test(row)) {
                visitor.visit(this, row, symmetry.get());
            }
        }
    }

    /** The index of the square that a game played with so many squares empty, or -1 if it ended there. */
    int moveWith(int row, int empties) {
        int at = offsets[row] + starts[row].empties() - empties;
        return at < offsets[row + 1] ? moves[at] : -1;
    }

    int resultCode(int row) {
        return results[row];
    }

    /** As in 20031215, with zeros for what is not known. */
    int date(int row) {
        return dates[row];
    }

    /** The game's place in its file, from 1. */
    int number(int row) {
        return numbers[row];
    }

    boolean isAbridged(int row) {
        return abridged.get(row);
    }

    RecordDetails details(int row) {
        int at = NAMES_PER_ROW * row;
        String date = String.format(
                Locale.ROOT, "%04d-%02d-%02d", dates[row] / 10_000, dates[row] / 100 % 100, dates[row] % 100);
        RecordDetails details = new RecordDetails(name(at), name(at + 1), name(at + 2), date.replace("-00", ""));
        return ResultCodes.result(results[row]) instanceof RecordedResult.Decided decided
                ? details.withTermination(Optional.of(decided.termination()))
                : details;
    }

    GameRecord record(int row) {
        List<Square> squares = IntStream.range(offsets[row], offsets[row + 1])
                .mapToObj(at -> Square.of(moves[at]))
                .toList();
        return new GameRecord(starts[row], squares, details(row));
    }

    private String name(int at) {
        return dictionary.get(names[at]).text();
    }

    private IntPredicate rowsOf(GameFilter filter) {
        if (filter.equals(GameFilter.ALL)) {
            return row -> true;
        }
        boolean[] player = namesWith(filter.player());
        boolean[] opponent = namesWith(filter.opponent());
        boolean[] event = namesWith(filter.event());
        boolean asBlack = !filter.colour().equals(Optional.of(DiscColour.WHITE));
        boolean asWhite = !filter.colour().equals(Optional.of(DiscColour.BLACK));
        return row -> {
            int at = NAMES_PER_ROW * row;
            int black = names[at];
            int white = names[at + 1];
            return (asBlack && player[black] && opponent[white] || asWhite && player[white] && opponent[black])
                    && event[names[at + 2]]
                    && filter.years().contains(dates[row] / 10_000);
        };
    }

    private boolean[] namesWith(SearchWords words) {
        boolean[] found = new boolean[dictionary.size()];
        if (words.equals(SearchWords.ANY)) {
            Arrays.fill(found, true);
            return found;
        }
        for (int index = 0; index < found.length; index++) {
            found[index] = words.areIn(dictionary.get(index).key());
        }
        return found;
    }

    private void packMoves(int row, Unpacked game) {
        int from = offsets[row];
        int length = game.moves().length;
        System.arraycopy(game.moves(), 0, moves, from, length);
        offsets[row + 1] = from + length;
        if (row > 0 && game.start().equals(starts[row - 1])) {
            int differs = Arrays.mismatch(moves, offsets[row - 1], from, moves, from, from + length);
            sharedMoves[row] = (byte) (differs < 0 ? length : differs);
            starts[row] = starts[row - 1];
        } else {
            sharedMoves[row] = -1;
            starts[row] = game.start();
        }
    }

    private void packDetails(int row, RecordEntry.Game game, Map<String, Integer> indexes) {
        RecordDetails details = game.details();
        Position end = game.record().end();
        finalBlack[row] = end.black();
        results[row] = ResultCodes.code(RecordedResult.of(details, end));
        dates[row] = Integer.parseInt((details.date().replace("-", "") + "00000000").substring(0, 8));
        numbers[row] = game.number();
        int at = NAMES_PER_ROW * row;
        for (String name : List.of(details.black(), details.white(), details.event())) {
            names[at++] = indexes.computeIfAbsent(name, added -> indexes.size());
        }
        String more = details.round() + details.site() + details.blackRating() + details.whiteRating();
        abridged.set(row, game.annotated().isPresent() || !more.isEmpty());
    }

    /** Takes the games that a search finds. */
    interface Visitor {
        /** The symmetry turns the game to the orientation of the position that was asked for. */
        void visit(IndexedFile file, int row, Symmetry toAsked);
    }

    private record Unpacked(RecordEntry.Game entry, byte[] moves) {
        static Unpacked of(RecordEntry.Game entry) {
            List<Square> squares = entry.record().moves();
            byte[] moves = new byte[squares.size()];
            for (int at = 0; at < moves.length; at++) {
                moves[at] = (byte) squares.get(at).index();
            }
            return new Unpacked(entry, moves);
        }

        Position start() {
            return entry.record().start();
        }
    }
}
