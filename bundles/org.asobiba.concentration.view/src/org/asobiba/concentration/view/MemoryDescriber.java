package org.asobiba.concentration.view;

import static org.asobiba.concentration.view.ViewMessages.say;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.asobiba.concentration.model.BoardSpec;
import org.asobiba.concentration.model.Card;
import org.asobiba.concentration.model.CardEvent;
import org.asobiba.concentration.model.MemorySettings;
import org.asobiba.concentration.model.Pick;
import org.asobiba.concentration.model.PublicState;
import org.asobiba.concentration.model.Scoring;
import org.asobiba.concentration.model.Timing;
import org.asobiba.concentration.model.Turn;
import org.asobiba.concentration.model.TurnClock;
import org.asobiba.core.text.Text;
import org.asobiba.ui.Describer;
import org.asobiba.ui.ScoreCard;
import org.asobiba.ui.Sound;
import org.asobiba.ui.Table;

/** Puts a memory game into words and sounds. */
final class MemoryDescriber implements Describer<PublicState, CardEvent> {
    private final Table<Pick, PublicState> table;
    private final Faces faces;
    private final PlayerNames names;
    private final BoardSpec board;

    MemoryDescriber(Table<Pick, PublicState> table, Faces faces) {
        this.table = table;
        this.faces = faces;
        MemorySettings settings = table.view().settings();
        names = new PlayerNames(settings.seating().seats());
        board = settings.board();
    }

    @Override
    public Text cell(PublicState view, int cell) {
        Card card = view.cards().get(cell);
        Text state = say("card.face-down");
        if (card instanceof Card.FaceUp up) {
            state = faces.get(up.face()).name();
        } else if (card instanceof Card.Taken taken) {
            state = view.isCleared()
                    ? say("card.owned", faces.get(taken.face()).name(), names.name(taken.seat()))
                    : say("card.gap");
        }
        return Describer.place(cell, board.columns(), state);
    }

    @Override
    public Text status(PublicState view) {
        Turn turn = view.turn();
        Text name = names.name(turn.seat());
        if (view.isCleared()) {
            return say("status.cleared");
        }
        if (turn.phase() == Turn.Phase.SHOWING_MISMATCH) {
            return say("status.mismatch");
        }
        if (turn.phase() == Turn.Phase.AGAIN) {
            return names.isYou(turn.seat()) ? say("status.again.you") : say("status.again", name);
        }
        if (!names.isPerson(turn.seat())) {
            return say("status.computer", name);
        }
        Text request = say("status.pick", turn.picked().size());
        if (!names.isYou(turn.seat())) {
            return say("status.named", name, request);
        }
        return turn.phase() == Turn.Phase.AFTER_MISMATCH && names.seats().size() == 1 ? say("status.retry") : request;
    }

    @Override
    public List<ScoreCard> cards(PublicState view) {
        if (view.settings().scoring() == Scoring.TURNS) {
            return List.of(
                    ScoreCard.of(say("panel.turns"), Text.of(view.turns()))
                            .withDetail(say("panel.found", view.matchesOf(0), board.matches())),
                    ScoreCard.of(say("panel.time"), ViewMessages.minutes(view.seconds())));
        }
        return IntStream.range(0, names.seats().size())
                .mapToObj(seat -> playerCard(view, seat))
                .toList();
    }

    private ScoreCard playerCard(PublicState view, int seat) {
        boolean toMove = seat == view.turn().seat() && !view.isCleared();
        ScoreCard card = ScoreCard.of(names.name(seat), Text.of(view.score(seat)))
                .withBadge(SeatMarker.of(seat))
                .activeIf(toMove);
        if (view.isCleared() || !names.isPerson(seat)) {
            return card.withDetail(names.strength(seat));
        }
        if (!toMove) {
            return card.withDetail(say("panel.waiting"));
        }
        if (view.clock().isEmpty()) {
            return card.withDetail(say("panel.your-turn"));
        }
        TurnClock clock = view.clock().orElseThrow();
        double running = view.canPick(seat) ? table.tickFraction() * Timing.TICK.toMillis() : 0;
        return card.withDetail(say("panel.seconds", Math.ceil(clock.left().toMillis() / 1000.0)))
                .withMeter((clock.left().toMillis() - running) / clock.limit().toMillis());
    }

    @Override
    public Optional<Text> notice(CardEvent event) {
        if (event instanceof CardEvent.TimedOut timedOut) {
            return Optional.of(
                    names.isYou(timedOut.seat())
                            ? say("notice.timed-out.you")
                            : say("notice.timed-out", names.name(timedOut.seat())));
        }
        return event instanceof CardEvent.Deserted ? Optional.of(say("notice.deserted")) : Optional.empty();
    }

    @Override
    public Optional<Text> narration(CardEvent event) {
        if (event instanceof CardEvent.Opened opened) {
            Text card = Describer.place(
                    opened.card(), board.columns(), faces.get(opened.face()).name());
            return Optional.of(say("narration.opened", names.name(opened.seat()), card));
        }
        return Optional.empty();
    }

    @Override
    public Optional<Sound> sound(CardEvent event) {
        if (event instanceof CardEvent.Opened) {
            return Optional.of(Sound.FLIP);
        }
        if (event instanceof CardEvent.Matched) {
            return Optional.of(Sound.MATCH);
        }
        if (event instanceof CardEvent.TimeLow) {
            return Optional.of(Sound.WARNING);
        }
        return event instanceof CardEvent.TimedOut ? Optional.of(Sound.REFUSAL) : Optional.empty();
    }

    @Override
    public Optional<Text> headline(PublicState view) {
        return view.isCleared() ? Optional.of(new ResultText(view, names).headline()) : Optional.empty();
    }

    @Override
    public Text summary(PublicState view) {
        return new ResultText(view, names).summary();
    }
}
