package org.asobiba.reversi.view.realtime;

import java.util.List;
import java.util.Optional;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.model.board.Colour;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.model.play.People;
import org.asobiba.reversi.model.play.Placement;
import org.asobiba.reversi.model.play.Seats;
import org.asobiba.reversi.model.realtime.RealtimeBoard;
import org.asobiba.reversi.view.board.Disc;
import org.asobiba.reversi.view.board.Words;
import org.asobiba.ui.Describer;
import org.asobiba.ui.ScoreCard;
import org.asobiba.ui.Sound;
import org.asobiba.ui.Table;

/** Puts a real-time game into words and sounds. */
record RealtimeDescriber(Table<Square, RealtimeBoard> table) implements Describer<RealtimeBoard, Placement> {
    private static final Messages MESSAGES = Messages.beside(RealtimeDescriber.class);

    @Override
    public Text cell(RealtimeBoard board, int cell) {
        Square square = Square.of(cell);
        Colour reader = RealtimeInput.onKeyboard(board.settings().people());
        return Words.cell(
                board.position(),
                square,
                Words.legalIf(square.isIn(board.allowed(reader))),
                square.isIn(board.forbidden(reader)) ? MESSAGES.text("cell.forbidden") : Text.NONE,
                Words.lastIf(board.lastMoves().containsValue(square)));
    }

    @Override
    public Text status(RealtimeBoard board) {
        People people = board.settings().people();
        if (board.isOver()) {
            return summary(board);
        }
        if (people == People.BOTH) {
            return MESSAGES.text("status.two");
        }
        return MESSAGES.text(board.allowed(people.first()) == 0 ? "status.wait" : "status.play");
    }

    @Override
    public List<ScoreCard> cards(RealtimeBoard board) {
        return List.of(card(board, Colour.BLACK), card(board, Colour.WHITE));
    }

    @Override
    public Optional<Text> narration(Placement move) {
        return Optional.of(Words.narrate(move));
    }

    @Override
    public Optional<Sound> sound(Placement move) {
        return Optional.of(Sound.PLACE);
    }

    @Override
    public Optional<Text> headline(RealtimeBoard board) {
        return Words.headline(board.settings().people(), board.position());
    }

    @Override
    public Text summary(RealtimeBoard board) {
        return Words.counts(
                board.position().count(Colour.BLACK), board.position().count(Colour.WHITE));
    }

    private ScoreCard card(RealtimeBoard board, Colour colour) {
        People people = board.settings().people();
        ScoreCard card = ScoreCard.of(
                        Words.player(people, colour), Text.of(board.position().count(colour)))
                .withBadge(Disc.badge(colour));
        if (board.isOver() || table.isReplay()) {
            return card;
        }
        if (people == People.BOTH) {
            return card.withDetail(MESSAGES.text(colour == Colour.BLACK ? "card.mouse" : "card.keyboard"));
        }
        return people.play(colour)
                ? card.withDetail(MESSAGES.text("card.any-time"))
                : card.withDetail(MESSAGES.text("card.next")).withMeter(table.readiness(Seats.of(colour)));
    }
}
