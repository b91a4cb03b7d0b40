package org.asobiba.reversi.model.classic;

import java.util.List;
import java.util.Optional;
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
        return Line.STANDARD.deal();
    }

    @Override
    public ClassicBoard start(String deal) {
        Line opening = Line.ofDeal(deal);
        boolean helped = settings.showsValues() || !opening.equals(Line.STANDARD);
        return new ClassicBoard(
                settings, opening, opening.length(), new Assistance(helped, false, settings.showsValues()), opening);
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
        return position.toMove() == ColourSeats.colourOf(seat)
                ? position.legalMoves().stream().<ClassicMove>map(Place::new).toList()
                : List.of();
    }

    @Override
    public Standing standing(ClassicBoard board) {
        Position position = board.position();
        Standing standing = position.isOver()
                ? Standing.highestWins(
                        List.of(position.officialCount(DiscColour.BLACK), position.officialCount(DiscColour.WHITE)))
                : Standing.playing(List.of(position.count(DiscColour.BLACK), position.count(DiscColour.WHITE)));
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

    @Override
    public boolean needsAttention() {
        return false;
    }

    private static Outcome<ClassicBoard, ClassicEvent> place(ClassicBoard board, DiscColour colour, Square square) {
        Position position = board.position();
        if (position.isOver() || position.toMove() != colour) {
            return new Outcome.Refusal<>(MESSAGES.text(position.isOver() ? "over" : "not-your-turn"));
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
