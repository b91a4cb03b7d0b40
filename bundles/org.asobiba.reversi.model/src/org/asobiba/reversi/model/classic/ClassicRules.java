package org.asobiba.reversi.model.classic;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.asobiba.core.Dice;
import org.asobiba.core.Outcome;
import org.asobiba.core.Rules;
import org.asobiba.core.Standing;
import org.asobiba.core.option.Kind;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.model.classic.ClassicMove.Help;
import org.asobiba.reversi.model.classic.ClassicMove.Place;
import org.asobiba.reversi.model.play.ColourSeats;
import org.asobiba.reversi.model.play.Placement;

/** The standard game. Passes happen by themselves, and a game can be taken back even from its end. */
public record ClassicRules(ClassicSettings settings)
        implements Rules<ClassicBoard, ClassicMove, ClassicBoard, ClassicEvent> {
    private static final Messages MESSAGES = Messages.beside(ClassicRules.class);
    private static final Kind<Help> HELP = new Kind.Choice<>(Help.class);

    @Override
    public String deal(Dice dice) {
        return settings.start().draw(dice).deal();
    }

    @Override
    public ClassicBoard start(String deal) {
        Line opening = Line.ofDeal(deal);
        boolean helped = settings.showsValues() || !settings.start().gives(opening);
        return new ClassicBoard(
                settings,
                opening,
                opening.length(),
                new Assistance(helped, false, settings.showsValues()),
                opening,
                settings.clock().map(control -> GameClock.start(control, opening.length())));
    }

    @Override
    public Outcome<ClassicBoard, ClassicEvent> play(ClassicBoard board, int seat, ClassicMove move) {
        return move instanceof Place place
                ? place(board, ColourSeats.colourOf(seat), place.square())
                : help(board, (Help) move);
    }

    @Override
    public ClassicBoard view(ClassicBoard board) {
        return board;
    }

    @Override
    public List<ClassicMove> moves(ClassicBoard board, int seat) {
        Position position = board.position();
        return position.toMove() == ColourSeats.colourOf(seat) && !board.isOver()
                ? position.legalMoves().stream().<ClassicMove>map(Place::new).toList()
                : List.of();
    }

    @Override
    public Standing standing(ClassicBoard board) {
        Position position = board.position();
        List<Integer> discs = List.of(position.count(DiscColour.BLACK), position.count(DiscColour.WHITE));
        Standing standing = position.isOver()
                ? Standing.highestWins(
                        List.of(position.officialCount(DiscColour.BLACK), position.officialCount(DiscColour.WHITE)))
                : board.winner()
                        .map(winner -> Standing.wonBy(ColourSeats.of(winner), discs))
                        .orElseGet(() -> Standing.playing(discs));
        return standing.afterTurns(board.played()).withHelp(board.assistance().used());
    }

    @Override
    public String format(ClassicMove move) {
        return move instanceof Place place ? place.square().toString() : HELP.write((Help) move);
    }

    @Override
    public ClassicMove parse(String text) {
        return Square.parse(text)
                .<ClassicMove>map(Place::new)
                .or(() -> HELP.read(text))
                .orElseThrow(() -> new IllegalArgumentException("not a move: " + text));
    }

    /** The clocks show whole seconds, and go evenly only when little is left. */
    @Override
    public OptionalInt ticksUntilChange(ClassicBoard board) {
        if (board.clock().isEmpty() || board.isOver()) {
            return OptionalInt.empty();
        }
        Duration left = timeOfMover(board);
        long millis = left.compareTo(GameClock.COUNTDOWN) <= 0 ? 0 : (left.toMillis() - 1) % 1000;
        return OptionalInt.of(1 + (int) (millis / tickLength().toMillis()));
    }

    @Override
    public Outcome.Step<ClassicBoard, ClassicEvent> tick(ClassicBoard board) {
        ClassicBoard later = board.after(tickLength());
        DiscColour mover = board.position().toMove();
        Duration left = timeOfMover(later);
        if (left.isZero()) {
            return new Outcome.Step<>(later, List.of(new ClassicEvent.OutOfTime(mover)));
        }
        boolean warns = left.equals(GameClock.WARNING) && board.awaitsPerson();
        return new Outcome.Step<>(later, warns ? List.of(new ClassicEvent.TimeLow(mover)) : List.of());
    }

    @Override
    public boolean needsAttention() {
        return settings.clock().isPresent();
    }

    private static Duration timeOfMover(ClassicBoard board) {
        return board.clock().orElseThrow().now().of(board.position().toMove());
    }

    private static Outcome<ClassicBoard, ClassicEvent> place(ClassicBoard board, DiscColour colour, Square square) {
        Position position = board.position();
        if (board.isOver() || position.toMove() != colour) {
            return new Outcome.Refusal<>(MESSAGES.text(board.isOver() ? "over" : "not-your-turn"));
        }
        Optional<Text> objection = Placement.objectionTo(position, square);
        if (objection.isPresent()) {
            return new Outcome.Refusal<>(objection.get());
        }
        Placement placement = new Placement(position, square);
        ClassicEvent placed = new ClassicEvent.Placed(placement);
        return new Outcome.Step<>(
                board.after(square),
                placement.forcesPass() ? List.of(placed, new ClassicEvent.Passed(colour.opponent())) : List.of(placed));
    }

    private static Outcome<ClassicBoard, ClassicEvent> help(ClassicBoard board, Help help) {
        return board.offers(help)
                ? new Outcome.Step<>(board.after(help), List.of(new ClassicEvent.Helped(help)))
                : new Outcome.Refusal<>(MESSAGES.text("no." + HELP.write(help)));
    }
}
