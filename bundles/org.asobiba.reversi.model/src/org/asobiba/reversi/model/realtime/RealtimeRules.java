package org.asobiba.reversi.model.realtime;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.asobiba.core.Dice;
import org.asobiba.core.Outcome;
import org.asobiba.core.Rules;
import org.asobiba.core.Standing;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.model.play.ColourSeats;
import org.asobiba.reversi.model.play.Placement;

/** Either colour may place a disc on any tick, until neither can. */
public record RealtimeRules(RealtimeSettings settings)
        implements Rules<RealtimeBoard, Square, RealtimeBoard, Placement> {
    private static final Messages MESSAGES = Messages.beside(RealtimeRules.class);
    private static final String DEAL = "standard";
    private static final Duration TICK = Duration.ofNanos(1_000_000_000 / 30);

    /** The original real-time game has Black on d4 and e5, the reverse of the standard game. */
    private static final Position START =
            new Position(Position.START.white(), Position.START.black(), DiscColour.BLACK);

    @Override
    public String deal(Dice dice) {
        return DEAL;
    }

    @Override
    public RealtimeBoard start(String deal) {
        if (!DEAL.equals(deal)) {
            throw new IllegalArgumentException("not a deal: " + deal);
        }
        return new RealtimeBoard(settings, START, Map.of());
    }

    @Override
    public Outcome<RealtimeBoard, Placement> play(RealtimeBoard board, int seat, Square square) {
        DiscColour colour = ColourSeats.colourOf(seat);
        Optional<Text> objection = objection(board, colour, square);
        if (objection.isPresent()) {
            return new Outcome.Refusal<>(objection.get());
        }
        Placement placement = new Placement(board.position().withTurn(colour), square);
        return new Outcome.Step<>(board.after(colour, square), List.of(placement));
    }

    @Override
    public RealtimeBoard view(RealtimeBoard board) {
        return board;
    }

    @Override
    public List<Square> moves(RealtimeBoard board, int seat) {
        return Square.in(board.allowed(ColourSeats.colourOf(seat)));
    }

    @Override
    public Standing standing(RealtimeBoard board) {
        Position position = board.position();
        List<Integer> discs = List.of(position.count(DiscColour.BLACK), position.count(DiscColour.WHITE));
        return board.isOver() ? Standing.highestWins(discs) : Standing.playing(discs);
    }

    @Override
    public String format(Square square) {
        return square.toString();
    }

    @Override
    public Square parse(String text) {
        return Square.parse(text).orElseThrow(() -> new IllegalArgumentException("not a square: " + text));
    }

    @Override
    public Duration tickLength() {
        return TICK;
    }

    @Override
    public boolean movesLandOnTicks() {
        return true;
    }

    private static Optional<Text> objection(RealtimeBoard board, DiscColour colour, Square square) {
        if (square.isIn(board.forbidden(colour))) {
            return Optional.of(MESSAGES.text("last-disc", RealtimeBoard.PROTECTED_BELOW));
        }
        return board.isOver()
                ? Optional.of(MESSAGES.text("over"))
                : Placement.objectionTo(board.position().withTurn(colour), square);
    }
}
