package org.asobiba.concentration.model;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.asobiba.concentration.model.Turn.Phase;
import org.asobiba.core.Outcome;

/** Works out one step of a game, a pick or a tick, and collects its events. */
final class Transition {
    private final MemoryState before;
    private final MemorySettings settings;
    private final int seat;
    private final List<CardEvent> events = new ArrayList<>();
    private PublicState view;
    private int waitTicks;
    private int stopwatchTicks;
    private int idleTurns;

    Transition(MemoryState before) {
        this.before = before;
        view = before.view();
        settings = view.settings();
        seat = view.turn().seat();
        waitTicks = before.waitTicks();
        stopwatchTicks = before.stopwatchTicks();
        idleTurns = before.idleTurns();
    }

    /** Opens a card that may be picked. */
    Outcome.Step<MemoryState, CardEvent> pick(int card) {
        if (view.turn().phase() == Phase.AFTER_MISMATCH) {
            closeOpenCards();
        }
        int face = before.faces().get(card);
        List<Integer> open = new ArrayList<>(view.turn().picked());
        open.add(card);
        view = view.withCards(List.of(card), new Card.FaceUp(face));
        events.add(new CardEvent.Opened(seat, card, face));
        idleTurns = 0;
        if (open.size() < settings.board().matchSize()) {
            goOn(new Turn(seat, open, Phase.PICKING));
        } else if (open.stream().allMatch(each -> before.faces().get(each) == face)) {
            take(open, face);
        } else {
            miss(open);
        }
        return step();
    }

    Outcome.Step<MemoryState, CardEvent> tick() {
        if (before.isStopwatchRunning()) {
            stopwatchTicks++;
            view = view.withSeconds(stopwatchTicks / Timing.TICKS_PER_SECOND);
        }
        if (!view.turn().isWaiting()) {
            view.clock().ifPresent(this::runClock);
        } else if (--waitTicks == 0) {
            endWait();
        }
        return step();
    }

    private void endWait() {
        if (view.turn().phase() == Phase.PREVIEW) {
            view = view.withNothingRevealed();
            events.add(new CardEvent.PreviewEnded());
            goOn(new Turn(seat, List.of(), Phase.FRESH));
        } else {
            closeOpenCards();
            pass(List.of(), Phase.FRESH);
        }
    }

    private void take(List<Integer> cards, int face) {
        view = view.withCards(cards, new Card.Taken(face, seat, view.turns())).withTurnCounted();
        events.add(new CardEvent.Matched(seat, List.copyOf(cards), face));
        goOn(new Turn(seat, List.of(), Phase.AGAIN));
    }

    private void miss(List<Integer> cards) {
        view = view.withTurnCounted();
        events.add(new CardEvent.Missed(seat));
        Optional<Duration> delay = settings.timing().mismatch();
        if (delay.isPresent()) {
            waitTicks = Math.max(1, Timing.ticks(delay.get()));
            goOn(new Turn(seat, cards, Phase.SHOWING_MISMATCH));
        } else {
            pass(cards, Phase.AFTER_MISMATCH);
        }
    }

    private void runClock(TurnClock clock) {
        TurnClock next = clock.afterTick();
        if (next.left().isZero()) {
            timeOut();
            return;
        }
        view = view.withClock(Optional.of(next));
        if (next.isLow() && !clock.isLow()) {
            events.add(new CardEvent.TimeLow(seat));
        }
    }

    private void timeOut() {
        // A player who has just opened a card or taken a match is still at the table, so this turn is not idle.
        Phase phase = view.turn().phase();
        idleTurns = phase == Phase.PICKING || phase == Phase.AGAIN ? 0 : idleTurns + 1;
        events.add(new CardEvent.TimedOut(seat));
        closeOpenCards();
        view = view.withTurnCounted();
        pass(List.of(), Phase.AFTER_TIMEOUT);
        int idleLimit = settings.timing().idleRounds() * settings.seating().size();
        if (idleLimit > 0 && idleTurns == idleLimit) {
            idleTurns = 0;
            events.add(new CardEvent.Deserted());
        }
    }

    private void closeOpenCards() {
        List<Integer> open = view.turn().open();
        if (!open.isEmpty()) {
            view = view.withCards(open, new Card.FaceDown());
            events.add(new CardEvent.Closed(open));
        }
    }

    private void pass(List<Integer> stillOpen, Phase phase) {
        int next = settings.seating().after(seat);
        events.add(new CardEvent.TurnPassed(next));
        goOn(new Turn(next, stillOpen, phase));
    }

    private void goOn(Turn turn) {
        view = view.withTurn(turn).withClockRestarted();
    }

    private Outcome.Step<MemoryState, CardEvent> step() {
        return new Outcome.Step<>(new MemoryState(before.faces(), view, waitTicks, stopwatchTicks, idleTurns), events);
    }
}
