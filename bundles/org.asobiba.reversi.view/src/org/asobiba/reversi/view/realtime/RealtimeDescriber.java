package org.asobiba.reversi.view.realtime;

import java.util.List;
import java.util.Optional;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.model.play.ColourSeats;
import org.asobiba.reversi.model.play.HumanSides;
import org.asobiba.reversi.model.play.Placement;
import org.asobiba.reversi.model.realtime.RealtimeBoard;
import org.asobiba.reversi.view.board.PlayerLabels;
import org.asobiba.reversi.view.board.ReversiTexts;
import org.asobiba.ui.Describer;
import org.asobiba.ui.Gesture;
import org.asobiba.ui.ScoreCard;
import org.asobiba.ui.Sound;
import org.asobiba.ui.Table;

/** Puts a real-time game into words and sounds. */
record RealtimeDescriber(Table<Square, RealtimeBoard> table) implements Describer<RealtimeBoard, Placement> {
    private static final Messages MESSAGES = Messages.beside(RealtimeDescriber.class);

    @Override
    public Text cell(RealtimeBoard board, int cell) {
        Square square = Square.of(cell);
        DiscColour reader = RealtimeInput.onKeyboard(board.settings().people());
        return ReversiTexts.cell(
                board.position(),
                square,
                ReversiTexts.legalIf(square.isIn(board.allowed(reader))),
                square.isIn(board.forbidden(reader)) ? MESSAGES.text("cell.forbidden") : Text.NONE,
                ReversiTexts.lastIf(board.lastMoves().containsValue(square)));
    }

    @Override
    public Text status(RealtimeBoard board) {
        HumanSides people = board.settings().people();
        if (board.isOver()) {
            return table.isForSmallChild() ? MESSAGES.text("status.over") : summary(board);
        }
        if (table.isReplay()) {
            return MESSAGES.text("status.replay");
        }
        if (people == HumanSides.BOTH) {
            return MESSAGES.text("status.two");
        }
        return MESSAGES.text(board.allowed(people.first()) == 0 ? "status.wait" : "status.play");
    }

    @Override
    public List<ScoreCard> cards(RealtimeBoard board) {
        return List.of(card(board, DiscColour.BLACK), card(board, DiscColour.WHITE));
    }

    @Override
    public Optional<Text> narration(Placement move) {
        return Optional.of(ReversiTexts.narrate(move));
    }

    @Override
    public Optional<Sound> sound(Placement move) {
        return Optional.of(Sound.PLACE);
    }

    @Override
    public Optional<Text> headline(RealtimeBoard board) {
        return new PlayerLabels(table, board.settings().people()).headline(board.position());
    }

    @Override
    public Text summary(RealtimeBoard board) {
        return table.isForSmallChild()
                ? Text.NONE
                : ReversiTexts.counts(
                        board.position().count(DiscColour.BLACK),
                        board.position().count(DiscColour.WHITE));
    }

    @Override
    public Optional<Gesture> demonstration(RealtimeBoard board) {
        return Square.in(board.allowed(board.settings().people().first())).stream()
                .findFirst()
                .map(square -> new Gesture(List.of(square.index()), false));
    }

    private ScoreCard card(RealtimeBoard board, DiscColour colour) {
        HumanSides people = board.settings().people();
        PlayerLabels players = new PlayerLabels(table, people);
        ScoreCard card = ScoreCard.of(
                        players.name(colour), Text.of(board.position().count(colour)))
                .withBadge(players.badge(colour));
        if (board.isOver() || table.isReplay()) {
            return card.withDetail(players.detail(colour, Text.NONE));
        }
        if (people == HumanSides.BOTH) {
            return card.withDetail(
                    players.detail(colour, MESSAGES.text(colour == DiscColour.BLACK ? "card.mouse" : "card.keyboard")));
        }
        return people.play(colour)
                ? card.withDetail(players.detail(colour, MESSAGES.text("card.any-time")))
                : card.withDetail(players.detail(colour, MESSAGES.text("card.next")))
                        .withMeter(table.readiness(ColourSeats.of(colour)));
    }
}
