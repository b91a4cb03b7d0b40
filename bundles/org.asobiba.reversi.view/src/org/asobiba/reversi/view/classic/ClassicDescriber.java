package org.asobiba.reversi.view.classic;

import java.util.List;
import java.util.Optional;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.model.classic.ClassicBoard;
import org.asobiba.reversi.model.classic.ClassicEvent;
import org.asobiba.reversi.model.classic.ClassicMove;
import org.asobiba.reversi.model.classic.Line;
import org.asobiba.reversi.model.play.ColourSeats;
import org.asobiba.reversi.model.play.HumanSides;
import org.asobiba.reversi.view.board.ReversiTexts;
import org.asobiba.reversi.view.review.GameReview;
import org.asobiba.ui.Describer;
import org.asobiba.ui.Gesture;
import org.asobiba.ui.ScoreCard;
import org.asobiba.ui.Sound;
import org.asobiba.ui.Table;

/** Puts a classic game, or its review, into words and sounds. */
record ClassicDescriber(Table<ClassicMove, ClassicBoard> table, ClassicController controller)
        implements Describer<ClassicBoard, ClassicEvent> {
    private static final Messages MESSAGES = Messages.beside(ClassicDescriber.class);

    @Override
    public Text cell(ClassicBoard board, int cell) {
        Square square = Square.of(cell);
        Line shown = controller.shown();
        boolean choosing = controller.review().isEmpty() && board.awaitsPerson();
        Text value = controller.values().stream()
                .filter(each -> choosing && each.square() == square)
                .findFirst()
                .map(each -> MESSAGES.text("cell.value", MoveAdvisor.inDiscs(each)))
                .orElse(Text.NONE);
        boolean hinted = choosing && controller.advisor().hint(board).equals(Optional.of(square));
        return ReversiTexts.cell(
                shown.end(),
                square,
                ReversiTexts.legalIf(choosing && board.position().isLegal(square)),
                value,
                hinted ? MESSAGES.text("cell.hint") : Text.NONE,
                ReversiTexts.lastIf(
                        shown.last().filter(last -> last.square() == square).isPresent()));
    }

    @Override
    public Text status(ClassicBoard board) {
        return controller.review().map(GameReview::commentary).orElseGet(() -> statusInPlay(board, true));
    }

    @Override
    public Text spokenStatus(ClassicBoard board) {
        return controller.review().map(GameReview::commentary).orElseGet(() -> statusInPlay(board, false));
    }

    @Override
    public List<ScoreCard> cards(ClassicBoard board) {
        return List.of(card(board, DiscColour.BLACK), card(board, DiscColour.WHITE));
    }

    @Override
    public Optional<Text> notice(ClassicEvent event) {
        return event instanceof ClassicEvent.Passed passed ? Optional.of(pass(passed.colour())) : Optional.empty();
    }

    @Override
    public Optional<Text> narration(ClassicEvent event) {
        if (event instanceof ClassicEvent.Helped helped) {
            return switch (helped.help()) {
                case TAKE_BACK -> Optional.of(MESSAGES.text("said.taken-back"));
                case REDO -> Optional.of(MESSAGES.text("said.redone"));
                case VALUES ->
                    Optional.of(MESSAGES.text(table.view().assistance().values() ? "said.values" : "said.no-values"));
                case HINT, STUDY -> Optional.empty();
            };
        }
        return event instanceof ClassicEvent.Placed placed
                ? Optional.of(ReversiTexts.narrate(placed.placement()))
                : Optional.empty();
    }

    @Override
    public Optional<Sound> sound(ClassicEvent event) {
        if (event instanceof ClassicEvent.Placed) {
            return Optional.of(Sound.PLACE);
        }
        return Optional.of(event instanceof ClassicEvent.Passed ? Sound.WARNING : Sound.FLIP);
    }

    @Override
    public Optional<Text> headline(ClassicBoard board) {
        return controller.headline();
    }

    @Override
    public Text summary(ClassicBoard board) {
        if (table.isForSmallChild()) {
            return Text.NONE;
        }
        Position end = board.position();
        Text counts = ReversiTexts.counts(end.officialCount(DiscColour.BLACK), end.officialCount(DiscColour.WHITE));
        return end.empties() == 0 || end.leader().isEmpty()
                ? counts
                : MESSAGES.text("with-empties", counts, end.empties());
    }

    @Override
    public Optional<Gesture> demonstration(ClassicBoard board) {
        return board.position().legalMoves().stream()
                .findFirst()
                .filter(square -> board.awaitsPerson() && controller.review().isEmpty())
                .map(square -> new Gesture(List.of(square.index()), false));
    }

    /** The announcement that a colour has to pass. */
    Text pass(DiscColour colour) {
        return isUnnamedOnlyPerson(colour) && !table.isReplay()
                ? MESSAGES.text("pass.you")
                : MESSAGES.text("pass.name", nameInSentence(colour));
    }

    private Text statusInPlay(ClassicBoard board, boolean withReply) {
        DiscColour mover = board.position().toMove();
        if (board.position().isOver()) {
            return table.isForSmallChild() ? MESSAGES.text("status.over") : summary(board);
        }
        if (table.isReplay()) {
            return MESSAGES.text("status.turn", nameInSentence(mover));
        }
        if (board.assistance().hint()) {
            return controller
                    .advisor()
                    .hint(board)
                    .map(controller::hintInWords)
                    .orElseGet(() -> MESSAGES.text("status.seeking-hint"));
        }
        if (!board.awaitsPerson()) {
            return MESSAGES.text("status.thinking", controller.nameOf(mover));
        }
        Text turn = isUnnamedOnlyPerson(mover)
                ? MESSAGES.text("status.your-turn")
                : MESSAGES.text("status.turn", controller.nameOf(mover));
        return board.line()
                .last()
                .filter(last -> withReply && !board.settings().people().play(last.colour()) && !table.isForSmallChild())
                .map(last ->
                        MESSAGES.text("status.reply", controller.nameOf(last.colour()), Text.of(last.square()), turn))
                .orElse(turn);
    }

    /** Whether this colour's player is called "You", which needs sentences of its own. */
    private boolean isUnnamedOnlyPerson(DiscColour colour) {
        HumanSides people = table.view().settings().people();
        return people != HumanSides.BOTH
                && people.play(colour)
                && controller.players().givenName(colour).isEmpty();
    }

    private Text nameInSentence(DiscColour colour) {
        return isUnnamedOnlyPerson(colour) ? ReversiTexts.name(colour) : controller.nameOf(colour);
    }

    private ScoreCard card(ClassicBoard board, DiscColour colour) {
        Position position = controller.shown().end();
        // In a review it is nobody's turn, and the frame would announce one for whoever sits in the seat.
        boolean toMove = !position.isOver() && controller.review().isEmpty() && position.toMove() == colour;
        ScoreCard card = ScoreCard.of(controller.nameOf(colour), Text.of(position.count(colour)))
                .withBadge(controller.badgeOf(colour))
                .activeIf(toMove);
        if (position.isOver() || controller.review().isPresent() || table.isReplay()) {
            return card.withDetail(controller.detailOf(colour, Text.NONE));
        }
        if (!toMove) {
            return card.withDetail(controller.detailOf(colour, MESSAGES.text("card.waiting")));
        }
        return board.awaitsPerson()
                ? card.withDetail(controller.detailOf(colour, MESSAGES.text("card.your-turn")))
                : card.withDetail(controller.detailOf(colour, MESSAGES.text("card.thinking")))
                        .withMeter(table.thinking(ColourSeats.of(colour)).orElse(0));
    }
}
