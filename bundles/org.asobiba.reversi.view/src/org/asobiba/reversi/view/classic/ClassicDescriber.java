package org.asobiba.reversi.view.classic;

import java.time.Duration;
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
import org.asobiba.reversi.model.classic.GameClock;
import org.asobiba.reversi.model.play.ColourSeats;
import org.asobiba.reversi.model.play.HumanSides;
import org.asobiba.reversi.school.reasons.Reason;
import org.asobiba.reversi.view.board.PlayerLabels;
import org.asobiba.reversi.view.board.ReasonMarks;
import org.asobiba.reversi.view.board.ReversiTexts;
import org.asobiba.ui.Describer;
import org.asobiba.ui.Gesture;
import org.asobiba.ui.ScoreCard;
import org.asobiba.ui.Sound;
import org.asobiba.ui.Table;

/** Puts a classic game into words and sounds. */
record ClassicDescriber(Table<ClassicMove, ClassicBoard> table, ClassicController controller)
        implements Describer<ClassicBoard, ClassicEvent> {
    private static final Messages MESSAGES = Messages.beside(ClassicDescriber.class);

    @Override
    public Text cell(ClassicBoard board, int cell) {
        Square square = Square.of(cell);
        Text value = controller.values().stream()
                .filter(each -> each.square() == square)
                .findFirst()
                .map(each -> MESSAGES.text("cell.value", MoveAdvisor.inDiscs(each)))
                .orElse(Text.NONE);
        return controller
                .display()
                .describe(
                        square,
                        ReversiTexts.legalIf(
                                board.awaitsPerson() && board.position().isLegal(square)),
                        value,
                        controller.hint().equals(Optional.of(square)) ? MESSAGES.text("cell.hint") : Text.NONE,
                        ReasonMarks.note(
                                controller.reason().map(Reason::squares).orElse(0L), square));
    }

    @Override
    public Text status(ClassicBoard board) {
        return status(board, true);
    }

    @Override
    public Text spokenStatus(ClassicBoard board) {
        return status(board, false);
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
        if (event instanceof ClassicEvent.TimeLow low) {
            return Optional.of(
                    MESSAGES.text("said.time-low", nameInSentence(low.colour()), GameClock.WARNING.toSeconds()));
        }
        return event instanceof ClassicEvent.Placed placed
                ? Optional.of(ReversiTexts.narrate(placed.placement()))
                : Optional.empty();
    }

    @Override
    public Optional<Sound> sound(ClassicEvent event) {
        if (event instanceof ClassicEvent.Passed || event instanceof ClassicEvent.TimeLow) {
            return Optional.of(Sound.WARNING);
        }
        if (event instanceof ClassicEvent.OutOfTime) {
            return Optional.empty();
        }
        return Optional.of(event instanceof ClassicEvent.Placed ? Sound.PLACE : Sound.FLIP);
    }

    @Override
    public Optional<Text> headline(ClassicBoard board) {
        Optional<DiscColour> late = board.outOfTime();
        return late.isPresent()
                ? controller.players().headline(late.get().opponent(), MESSAGES.text("time-up"))
                : controller.players().headline(board.position());
    }

    @Override
    public Text summary(ClassicBoard board) {
        Optional<DiscColour> late = board.outOfTime();
        if (late.isPresent()) {
            return isUnnamedOnlyPerson(late.get()) && !table.isReplay()
                    ? MESSAGES.text("out-of-time.you")
                    : MESSAGES.text("out-of-time.name", nameInSentence(late.get()));
        }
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
                .filter(square -> board.awaitsPerson())
                .map(square -> new Gesture(List.of(square.index()), false));
    }

    /** The announcement that a colour has to pass. */
    Text pass(DiscColour colour) {
        return isUnnamedOnlyPerson(colour) && !table.isReplay()
                ? MESSAGES.text("pass.you")
                : MESSAGES.text("pass.name", nameInSentence(colour));
    }

    private Text status(ClassicBoard board, boolean withReply) {
        DiscColour mover = board.position().toMove();
        if (board.isOver()) {
            return table.isForSmallChild() ? MESSAGES.text("status.over") : summary(board);
        }
        if (table.isReplay()) {
            return MESSAGES.text("status.turn", nameInSentence(mover));
        }
        if (board.assistance().hint()) {
            return controller.hintInWords().orElseGet(() -> MESSAGES.text("status.seeking-hint"));
        }
        if (!board.awaitsPerson()) {
            return MESSAGES.text("status.thinking", controller.players().name(mover));
        }
        Text turn = isUnnamedOnlyPerson(mover)
                ? MESSAGES.text("status.your-turn")
                : MESSAGES.text("status.turn", controller.players().name(mover));
        return board.line()
                .last()
                .filter(last -> withReply && !board.settings().people().play(last.colour()) && !table.isForSmallChild())
                .map(last -> MESSAGES.text(
                        "status.reply", controller.players().name(last.colour()), Text.of(last.square()), turn))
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
        return isUnnamedOnlyPerson(colour)
                ? ReversiTexts.name(colour)
                : controller.players().name(colour);
    }

    private ScoreCard card(ClassicBoard board, DiscColour colour) {
        PlayerLabels players = controller.players();
        boolean toMove = !board.isOver() && board.position().toMove() == colour;
        Optional<Duration> left = board.clock().map(clock -> clock.now().of(colour));
        ScoreCard card = ScoreCard.of(
                        players.name(colour), Text.of(board.position().count(colour)))
                .withBadge(players.badge(colour))
                .withDetail(players.detail(colour, left.map(ClockFaces::reading).orElseGet(() -> doing(board, toMove))))
                .activeIf(toMove);
        if (!toMove || table.isReplay()) {
            return card;
        }
        if (!board.awaitsPerson()) {
            return card.withMeter(table.thinking(ColourSeats.of(colour)).orElse(0));
        }
        return left.map(time -> (double) time.toMillis() / GameClock.COUNTDOWN.toMillis())
                .filter(share -> share <= 1)
                .map(card::withMeter)
                .orElse(card);
    }

    private Text doing(ClassicBoard board, boolean toMove) {
        if (board.isOver() || table.isReplay()) {
            return Text.NONE;
        }
        return MESSAGES.text(!toMove ? "card.waiting" : board.awaitsPerson() ? "card.your-turn" : "card.thinking");
    }
}
