package org.example.gomoku.view;

import static org.example.gomoku.view.GomokuView.MESSAGES;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.asobiba.core.text.Text;
import org.asobiba.ui.Describer;
import org.asobiba.ui.Gesture;
import org.asobiba.ui.ScoreCard;
import org.asobiba.ui.Sound;
import org.asobiba.ui.Table;
import org.example.gomoku.model.Event;
import org.example.gomoku.model.Move;
import org.example.gomoku.model.Position;
import org.example.gomoku.model.PublicState;
import org.example.gomoku.model.Stone;

/** Puts the game into words and sounds, for the side panel and for screen readers. */
record GomokuDescriber(Table<Move, PublicState> table, Assistance assistance) implements Describer<PublicState, Event> {
    @Override
    public Text cell(PublicState view, int cell) {
        Position position = view.position();
        Text words = MESSAGES.text(
                "point", position.name(cell), StoneArt.piece(position.at(cell)).name());
        return position.lastCell().equals(OptionalInt.of(cell)) ? MESSAGES.text("point.last", words) : words;
    }

    @Override
    public Text status(PublicState view) {
        Position position = view.position();
        if (view.isOver()) {
            return summary(view);
        }
        if (assistance.isSeekingHint()) {
            return MESSAGES.text("status.seeking");
        }
        if (assistance.hint().isPresent()) {
            return MESSAGES.text("status.hint", position.name(assistance.hint().getAsInt()));
        }
        List<Integer> dangers = assistance.dangers();
        if (!dangers.isEmpty()) {
            return MESSAGES.text("status.danger", position.name(dangers.get(0)));
        }
        return assistance.isPersonToMove()
                ? MESSAGES.text("status.place", StoneArt.nameOf(position.toMove()))
                : MESSAGES.text("status.thinking", name(position.toMove()));
    }

    @Override
    public List<ScoreCard> cards(PublicState view) {
        return Stream.of(Stone.values()).map(stone -> card(view, stone)).toList();
    }

    @Override
    public Optional<Text> notice(Event event) {
        return event instanceof Event.TookBack ? Optional.of(MESSAGES.text("took-back")) : Optional.empty();
    }

    @Override
    public Optional<Text> narration(Event event) {
        if (event instanceof Event.Placed placed) {
            return Optional.of(MESSAGES.text(
                    "placed",
                    StoneArt.nameOf(placed.stone()),
                    table.view().position().name(placed.cell())));
        }
        return event instanceof Event.TimeIsShort warning
                ? Optional.of(MESSAGES.text("time-is-short", warning.seconds()))
                : Optional.empty();
    }

    @Override
    public Optional<Sound> sound(Event event) {
        if (event instanceof Event.Placed) {
            return Optional.of(Sound.PLACE);
        }
        if (event instanceof Event.TookBack) {
            return Optional.of(Sound.FLIP);
        }
        return event instanceof Event.TimeIsShort ? Optional.of(Sound.WARNING) : Optional.empty();
    }

    @Override
    public Text summary(PublicState view) {
        if (view.isTimeUp()) {
            return MESSAGES.text("end.time", StoneArt.nameOf(view.position().toMove()));
        }
        return view.winner()
                .map(stone -> MESSAGES.text("end.five", view.position().played().size()))
                .orElse(MESSAGES.text("end.full"));
    }

    /** A free point on the middle row, as near to the middle as can be. */
    @Override
    public Optional<Gesture> demonstration(PublicState view) {
        int middle = view.position().middle();
        return view.position()
                .freeCells()
                .boxed()
                .min(Comparator.comparingInt(cell -> Math.abs(cell - middle)))
                .filter(cell -> assistance.isPersonToMove())
                .map(cell -> new Gesture(List.of(cell), false));
    }

    private ScoreCard card(PublicState view, Stone stone) {
        Integer seconds = view.secondsLeft().get(stone);
        Text clock = seconds == null
                ? Text.NONE
                : Text.of(String.format(Locale.ROOT, "%d:%02d", seconds / 60, seconds % 60));
        return ScoreCard.of(name(stone), clock)
                .withDetail(MESSAGES.text(stone == Stone.BLACK ? "card.black" : "card.white"))
                .withBadge(new StoneArt(stone))
                .activeIf(!view.isOver() && view.position().toMove() == stone);
    }

    private Text name(Stone stone) {
        boolean alone = assistance.isPerson(stone) && !assistance.isPerson(stone.other());
        return table.occupant(stone.seat()).name().orElse(alone ? MESSAGES.text("you") : StoneArt.nameOf(stone));
    }
}
