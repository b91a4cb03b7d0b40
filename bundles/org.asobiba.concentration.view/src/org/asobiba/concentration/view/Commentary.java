package org.asobiba.concentration.view;

import static org.asobiba.concentration.view.Words.say;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.asobiba.concentration.model.Card;
import org.asobiba.concentration.model.CardEvent;
import org.asobiba.concentration.model.Countdown;
import org.asobiba.concentration.model.Pack;
import org.asobiba.concentration.model.Pick;
import org.asobiba.concentration.model.Scoring;
import org.asobiba.concentration.model.Settings;
import org.asobiba.concentration.model.Tableau;
import org.asobiba.concentration.model.Timing;
import org.asobiba.concentration.model.Turn;
import org.asobiba.core.text.Text;
import org.asobiba.ui.Describer;
import org.asobiba.ui.ScoreCard;
import org.asobiba.ui.Sound;
import org.asobiba.ui.Table;

/** Puts a memory game into words and sounds. */
final class Commentary implements Describer<Tableau, CardEvent> {
    private final Table<Pick, Tableau> table;
    private final Faces faces;
    private final Roster roster;
    private final Pack pack;

    Commentary(Table<Pick, Tableau> table, Faces faces) {
        this.table = table;
        this.faces = faces;
        Settings settings = table.view().settings();
        roster = new Roster(settings.seating().seats());
        pack = settings.pack();
    }

    @Override
    public Text cell(Tableau view, int cell) {
        Card card = view.cards().get(cell);
        Text state = say("card.face-down");
        if (card instanceof Card.FaceUp up) {
            state = faces.get(up.face()).name();
        } else if (card instanceof Card.Taken taken) {
            state = view.isCleared()
                    ? say("card.owned", faces.get(taken.face()).name(), roster.name(taken.seat()))
                    : say("card.gap");
        }
        return Describer.place(cell, pack.columns(), state);
    }

    @Override
    public Text status(Tableau view) {
        Turn turn = view.turn();
        Text name = roster.name(turn.seat());
        if (view.isCleared()) {
            return say("status.cleared");
        }
        if (turn.phase() == Turn.Phase.SHOWING_MISMATCH) {
            return say("status.mismatch");
        }
        if (turn.phase() == Turn.Phase.AGAIN) {
            return roster.isYou(turn.seat()) ? say("status.again.you") : say("status.again", name);
        }
        if (!roster.isPerson(turn.seat())) {
            return say("status.computer", name);
        }
        Text request = say("status.pick", turn.picked().size());
        if (!roster.isYou(turn.seat())) {
            return say("status.named", name, request);
        }
        return turn.phase() == Turn.Phase.AFTER_MISMATCH && roster.seats().size() == 1 ? say("status.retry") : request;
    }

    @Override
    public List<ScoreCard> cards(Tableau view) {
        if (view.settings().scoring() == Scoring.TURNS) {
            return List.of(
                    ScoreCard.of(say("panel.turns"), Text.of(view.turns()))
                            .withDetail(say("panel.found", view.matchesOf(0), pack.matches())),
                    ScoreCard.of(say("panel.time"), Words.minutes(view.seconds())));
        }
        return IntStream.range(0, roster.seats().size())
                .mapToObj(seat -> playerCard(view, seat))
                .toList();
    }

    private ScoreCard playerCard(Tableau view, int seat) {
        boolean toMove = seat == view.turn().seat() && !view.isCleared();
        ScoreCard card = ScoreCard.of(roster.name(seat), Text.of(view.score(seat)))
                .withBadge(Token.of(seat))
                .activeIf(toMove);
        if (view.isCleared() || !roster.isPerson(seat)) {
            return card.withDetail(roster.strength(seat));
        }
        if (!toMove) {
            return card.withDetail(say("panel.waiting"));
        }
        if (view.clock().isEmpty()) {
            return card.withDetail(say("panel.your-turn"));
        }
        Countdown clock = view.clock().orElseThrow();
        double running = view.canPick(seat) ? table.tickFraction() * Timing.TICK.toMillis() : 0;
        return card.withDetail(say("panel.seconds", Math.ceil(clock.left().toMillis() / 1000.0)))
                .withMeter((clock.left().toMillis() - running) / clock.limit().toMillis());
    }

    @Override
    public Optional<Text> notice(CardEvent event) {
        if (event instanceof CardEvent.TimedOut timedOut) {
            return Optional.of(
                    roster.isYou(timedOut.seat())
                            ? say("notice.timed-out.you")
                            : say("notice.timed-out", roster.name(timedOut.seat())));
        }
        return event instanceof CardEvent.Deserted ? Optional.of(say("notice.deserted")) : Optional.empty();
    }

    @Override
    public Optional<Text> narration(CardEvent event) {
        if (event instanceof CardEvent.Opened opened) {
            Text card = Describer.place(
                    opened.card(), pack.columns(), faces.get(opened.face()).name());
            return Optional.of(say("narration.opened", roster.name(opened.seat()), card));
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
    public Optional<Text> headline(Tableau view) {
        return view.isCleared() ? Optional.of(new Verdict(view, roster).headline()) : Optional.empty();
    }

    @Override
    public Text summary(Tableau view) {
        return new Verdict(view, roster).summary();
    }
}
