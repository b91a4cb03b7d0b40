package org.asobiba.concentration.view;

import static org.asobiba.concentration.view.ViewMessages.say;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.asobiba.concentration.model.BoardSpec;
import org.asobiba.concentration.model.Card;
import org.asobiba.concentration.model.CardEvent;
import org.asobiba.concentration.model.Pick;
import org.asobiba.concentration.model.PublicState;
import org.asobiba.concentration.model.Scoring;
import org.asobiba.concentration.model.Timing;
import org.asobiba.concentration.model.Turn;
import org.asobiba.concentration.model.TurnClock;
import org.asobiba.core.text.Text;
import org.asobiba.ui.Describer;
import org.asobiba.ui.Gesture;
import org.asobiba.ui.ScoreCard;
import org.asobiba.ui.Sound;
import org.asobiba.ui.Table;

/** Puts a memory game into words and sounds. */
final class MemoryDescriber implements Describer<PublicState, CardEvent> {
    private final Table<Pick, PublicState> table;
    private final Faces faces;
    private final PlayerNames names;
    private final BoardSpec board;

    MemoryDescriber(Table<Pick, PublicState> table, Faces faces, PlayerNames names) {
        this.table = table;
        this.faces = faces;
        this.names = names;
        board = table.view().settings().board();
    }

    @Override
    public Text cell(PublicState view, int cell) {
        Card card = view.cards().get(cell);
        Text state = faces.sides().twoBacks()
                ? say(faces.sides().isSecond(cell) ? "card.second-back" : "card.first-back")
                : say("card.face-down");
        if (card instanceof Card.FaceUp up) {
            Text face = faces.get(up.face(), cell).name();
            state = view.revealed().isEmpty() ? face : say("card.picked", face);
        } else if (card instanceof Card.Taken taken) {
            state = view.isCleared()
                    ? say("card.owned", faces.get(taken.face(), cell).name(), names.name(taken.seat()))
                    : say("card.gap");
        } else if (!view.revealed().isEmpty()) {
            state = faces.get(view.revealed().get(cell), cell).name();
        }
        return Describer.place(cell, board.columns(), state);
    }

    @Override
    public Text status(PublicState view) {
        Turn turn = view.turn();
        if (view.isCleared()) {
            return say("status.cleared");
        }
        if (turn.phase() == Turn.Phase.SHOWING_MISMATCH) {
            return say("status.mismatch");
        }
        if (table.isReplay()) {
            return replayStatus(view);
        }
        if (turn.phase() == Turn.Phase.PREVIEW) {
            return say("status.preview");
        }
        return names.isYou(turn.seat()) ? yourStatus(turn) : namedStatus(turn);
    }

    /** Only what to do next, since a match or a miss is narrated with its cards. */
    @Override
    public Text spokenStatus(PublicState view) {
        Turn turn = view.turn();
        if (view.isCleared() || table.isReplay() || turn.phase() == Turn.Phase.SHOWING_MISMATCH) {
            return Text.NONE;
        }
        if (turn.phase() == Turn.Phase.PREVIEW) {
            return say("status.preview");
        }
        Text name = names.name(turn.seat());
        if (!names.isPerson(turn.seat())) {
            return say("status.computer", name);
        }
        if (names.count() == 1 || !turn.picked().isEmpty()) {
            return say("status.pick", turn.picked().size());
        }
        return names.isYou(turn.seat()) ? say("panel.your-turn") : say("status.turn", name);
    }

    /** Says what is happening, and asks for nothing. */
    private Text replayStatus(PublicState view) {
        return switch (view.turn().phase()) {
            case PREVIEW -> say("status.replay.preview");
            case AGAIN -> say("status.replay.match");
            case AFTER_MISMATCH -> say("status.mismatch");
            default ->
                names.count() == 1
                        ? say("status.replay.turn", view.turns() + 1)
                        : say(
                                "status.replay.named",
                                view.turns() + 1,
                                names.name(view.turn().seat()));
        };
    }

    private Text yourStatus(Turn turn) {
        if (turn.phase() == Turn.Phase.AGAIN) {
            return say("status.again.you");
        }
        return turn.phase() == Turn.Phase.AFTER_MISMATCH && names.count() == 1 ? say("status.retry") : whatToPick(turn);
    }

    private Text whatToPick(Turn turn) {
        return faces.sides().twoBacks() && !turn.picked().isEmpty()
                ? say("status.other-back")
                : say("status.pick", turn.picked().size());
    }

    private Text namedStatus(Turn turn) {
        Text name = names.name(turn.seat());
        if (turn.phase() == Turn.Phase.AGAIN) {
            return say("status.again", name);
        }
        if (!names.isPerson(turn.seat())) {
            return say("status.computer", name);
        }
        return turn.picked().isEmpty() ? say("status.turn", name) : say("status.named", name, whatToPick(turn));
    }

    /** The first cards that can be picked. They are a match only if every face is on show anyway. */
    @Override
    public Optional<Gesture> demonstration(PublicState view) {
        int seat = view.turn().seat();
        if (!names.isPerson(seat) || !view.canPick(seat)) {
            return Optional.empty();
        }
        List<Integer> picked = view.turn().picked();
        List<Integer> cards = faces.sides().worthPicking(view);
        if (!view.revealed().isEmpty()) {
            int face = view.revealed().get((picked.isEmpty() ? cards : picked).get(0));
            cards = cards.stream()
                    .filter(card -> view.revealed().get(card) == face)
                    .toList();
        }
        return Optional.of(new Gesture(
                cards.stream().limit(board.matchSize() - picked.size()).toList(), false));
    }

    @Override
    public List<ScoreCard> cards(PublicState view) {
        if (view.settings().scoring() == Scoring.TURNS) {
            return List.of(
                    ScoreCard.of(say("panel.turns"), Text.of(view.turns()))
                            .withDetail(say("panel.found", view.matchesOf(0), board.matches())),
                    ScoreCard.of(say("panel.time"), ViewMessages.minutes(view.seconds())));
        }
        return IntStream.range(0, names.count())
                .mapToObj(seat -> playerCard(view, seat))
                .toList();
    }

    private ScoreCard playerCard(PublicState view, int seat) {
        boolean toMove =
                seat == view.turn().seat() && !view.isCleared() && view.turn().phase() != Turn.Phase.PREVIEW;
        ScoreCard card = ScoreCard.of(names.name(seat), Text.of(view.score(seat)))
                .withBadge(table.occupant(seat).face())
                .activeIf(toMove);
        if (view.isCleared() || !names.isPerson(seat)) {
            return card.withDetail(names.strength(seat));
        }
        if (!toMove) {
            return card.withDetail(say("panel.waiting"));
        }
        if (view.clock().isEmpty()) {
            return card.withDetail(say(table.isReplay() ? "panel.picking" : "panel.your-turn"));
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
                    opened.card(),
                    board.columns(),
                    faces.get(opened.face(), opened.card()).name());
            return Optional.of(say("narration.opened", names.name(opened.seat()), card));
        }
        if (event instanceof CardEvent.Matched matched) {
            return Optional.of(
                    Text.join(" ", List.of(say("status.replay.match"), Text.of(faces.note(matched.face())))));
        }
        if (event instanceof CardEvent.TimeLow low && names.isPerson(low.seat())) {
            return Optional.of(say("narration.time-low"));
        }
        return event instanceof CardEvent.Missed ? Optional.of(say("status.mismatch")) : Optional.empty();
    }

    @Override
    public Optional<Sound> sound(CardEvent event) {
        if (event instanceof CardEvent.Opened || event instanceof CardEvent.PreviewEnded) {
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
        return view.isCleared()
                ? Optional.of(new ResultText(view, names, faces.sides().twoBacks(), table.isForSmallChild()).headline())
                : Optional.empty();
    }

    @Override
    public Text summary(PublicState view) {
        return new ResultText(view, names, faces.sides().twoBacks(), table.isForSmallChild()).summary();
    }
}
