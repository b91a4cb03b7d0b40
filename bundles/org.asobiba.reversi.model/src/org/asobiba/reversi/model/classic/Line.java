package org.asobiba.reversi.model.classic;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.model.play.Placement;

/** A start and the moves played from it. Passes are forced, so they are not among the moves. */
public record Line(Position start, List<Placement> moves) {
    /** The standard start, before any move. */
    public static final Line STANDARD = new Line(Position.START, List.of());

    private static final String STANDARD_START = "standard";
    private static final Pattern DEAL = Pattern.compile("(?:standard|([xo-]{64}) ([xo]))(?: ((?:[a-h][1-8]){1,64}))?");

    /** Copies the moves. */
    public Line {
        moves = List.copyOf(moves);
    }

    /** Plays these squares from a start. An illegal one is an {@link IllegalArgumentException}. */
    public static Line of(Position start, List<Square> squares) {
        Line line = new Line(start, List.of());
        for (Square square : squares) {
            line = line.then(square);
        }
        return line;
    }

    /** The reverse of {@link #deal()}. */
    static Line ofDeal(String deal) {
        Matcher parts = DEAL.matcher(deal);
        if (!parts.matches()) {
            throw new IllegalArgumentException("not a deal: " + deal);
        }
        Position start = parts.group(1) == null
                ? Position.START
                : Position.of(
                        parts.group(1).toUpperCase(Locale.ROOT),
                        "x".equals(parts.group(2)) ? DiscColour.BLACK : DiscColour.WHITE);
        String transcript = Objects.toString(parts.group(3), "");
        List<Square> squares = new ArrayList<>();
        for (int at = 0; at < transcript.length(); at += 2) {
            squares.add(Square.parse(transcript.substring(at, at + 2)).orElseThrow());
        }
        return of(start, squares);
    }

    /** A deal that begins where this line ends: {@code standard} or 64 cells and the side to move, then any moves. */
    public String deal() {
        String from =
                start.equals(Position.START) ? STANDARD_START : start.toString().toLowerCase(Locale.ROOT);
        return (from + " " + squares().stream().map(Square::toString).collect(Collectors.joining())).strip();
    }

    /** How many moves it has. */
    public int length() {
        return moves.size();
    }

    /** The squares played, in order. */
    public List<Square> squares() {
        return moves.stream().map(Placement::square).toList();
    }

    /** The latest move, if there is one. */
    public Optional<Placement> last() {
        return moves.isEmpty() ? Optional.empty() : Optional.of(moves.get(moves.size() - 1));
    }

    /** Where a colour last played, if it has. */
    public Optional<Square> lastOf(DiscColour colour) {
        return moves.stream()
                .filter(move -> move.colour() == colour)
                .map(Placement::square)
                .reduce((earlier, later) -> later);
    }

    /** The position that it leads to, after any forced pass. */
    public Position end() {
        return after(length());
    }

    /** The position after so many of its moves, and after any forced pass. */
    public Position after(int count) {
        return count == 0 ? start.passIfForced() : moves.get(count - 1).after();
    }

    /** Its first so many moves. */
    public Line first(int count) {
        return new Line(start, moves.subList(0, count));
    }

    /** This line with one more move. */
    public Line then(Square square) {
        List<Placement> longer = new ArrayList<>(moves);
        longer.add(new Placement(end(), square));
        return new Line(start, longer);
    }
}
