package org.asobiba.reversi.view.classic;

import java.util.List;
import java.util.Optional;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.model.board.Colour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.model.classic.ClassicBoard;
import org.asobiba.reversi.model.classic.ClassicEvent;
import org.asobiba.reversi.model.classic.ClassicMove;
import org.asobiba.reversi.model.classic.Line;
import org.asobiba.reversi.model.play.People;
import org.asobiba.reversi.model.play.Seats;
import org.asobiba.reversi.view.board.Disc;
import org.asobiba.reversi.view.board.Words;
import org.asobiba.reversi.view.review.GameReview;
import org.asobiba.ui.Describer;
import org.asobiba.ui.ScoreCard;
import org.asobiba.ui.Sound;
import org.asobiba.ui.Table;

/** Puts a classic game, or its review, into words and sounds. */
record ClassicDescriber(Table<ClassicMove, ClassicBoard> table, Sitting sitting)
        implements Describer<ClassicBoard, ClassicEvent> {
    private static final Messages MESSAGES = Messages.beside(ClassicDescriber.class);

    @Override
    public Text cell(ClassicBoard board, int cell) {
        Square square = Square.of(cell);
        Line shown = sitting.shown();
        boolean choosing = sitting.review().isEmpty() && board.awaitsPerson();
        Text value = sitting.advice().values(board).stream()
                .filter(each -> choosing && each.square() == square)
                .findFirst()
                .map(each -> MESSAGES.text("cell.value", Advice.inDiscs(each)))
                .orElse(Text.NONE);
        boolean hinted = choosing && sitting.advice().hint(board).equals(Optional.of(square));
        return Words.cell(
                shown.end(),
                square,
                Words.legalIf(choosing && board.position().isLegal(square)),
                value,
                hinted ? MESSAGES.text("cell.hint") : Text.NONE,
                Words.lastIf(
                        shown.last().filter(last -> last.square() == square).isPresent()));
    }

    @Override
    public Text status(ClassicBoard board) {
        return sitting.review().map(GameReview::commentary).orElseGet(() -> statusInPlay(board));
    }

    @Override
    public List<ScoreCard> cards(ClassicBoard board) {
        return List.of(card(board, Colour.BLACK), card(board, Colour.WHITE));
    }

    @Override
    public Optional<Text> notice(ClassicEvent event) {
        return event instanceof ClassicEvent.Passed passed ? Optional.of(pass(passed.colour())) : Optional.empty();
    }

    @Override
    public Optional<Text> narration(ClassicEvent event) {
        return event instanceof ClassicEvent.Placed placed
                ? Optional.of(Words.narrate(placed.placement()))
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
        return Words.headline(board.settings().people(), board.position());
    }

    @Override
    public Text summary(ClassicBoard board) {
        Position end = board.position();
        Text counts = Words.counts(end.officialCount(Colour.BLACK), end.officialCount(Colour.WHITE));
        return end.empties() == 0 || end.leader().isEmpty()
                ? counts
                : MESSAGES.text("with-empties", counts, end.empties());
    }

    /** The announcement that a colour has to pass. */
    Text pass(Colour colour) {
        People people = table.view().settings().people();
        if (people == People.BOTH) {
            return MESSAGES.text("pass.colour", Words.name(colour));
        }
        return MESSAGES.text(people.play(colour) ? "pass.you" : "pass.computer");
    }

    private Text statusInPlay(ClassicBoard board) {
        if (board.position().isOver()) {
            return summary(board);
        }
        if (board.assistance().hint() && !table.isReplay()) {
            return sitting.advice()
                    .hint(board)
                    .map(Advice::inWords)
                    .orElseGet(() -> MESSAGES.text("status.seeking-hint"));
        }
        if (board.settings().people() == People.BOTH || table.isReplay()) {
            return MESSAGES.text("status.to-move", Words.name(board.position().toMove()));
        }
        if (!board.awaitsPerson()) {
            return MESSAGES.text("status.thinking");
        }
        return board.line()
                .last()
                .filter(last -> !board.settings().people().play(last.colour()))
                .map(last -> MESSAGES.text("status.reply", Text.of(last.square())))
                .orElseGet(() -> MESSAGES.text("status.your-turn"));
    }

    private ScoreCard card(ClassicBoard board, Colour colour) {
        Position position = sitting.shown().end();
        boolean toMove = !position.isOver() && position.toMove() == colour;
        ScoreCard card = ScoreCard.of(sitting.nameOf(colour), Text.of(position.count(colour)))
                .withBadge(Disc.badge(colour))
                .activeIf(toMove);
        if (position.isOver() || sitting.review().isPresent() || table.isReplay()) {
            return card;
        }
        if (!toMove) {
            return card.withDetail(MESSAGES.text("card.waiting"));
        }
        return board.awaitsPerson()
                ? card.withDetail(MESSAGES.text("card.your-turn"))
                : card.withDetail(MESSAGES.text("card.thinking"))
                        .withMeter(table.thinking(Seats.of(colour)).orElse(0));
    }
}
