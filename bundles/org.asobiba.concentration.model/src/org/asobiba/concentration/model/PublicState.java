package org.asobiba.concentration.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * What everyone at the table may know.
 *
 * @param revealed the face of every card while a {@link Reveal} shows them all, and otherwise empty
 * @param turns how many have been finished, by all seats together
 * @param clock the turn clock, unless the player whose turn it is has none
 * @param seconds on the stopwatch, if the game has one
 */
public record PublicState(
        MemorySettings settings,
        List<Card> cards,
        List<Integer> revealed,
        Turn turn,
        int turns,
        Optional<TurnClock> clock,
        int seconds) {
    public PublicState {
        cards = List.copyOf(cards);
        revealed = List.copyOf(revealed);
    }

    /** The cards that are neither open nor taken. */
    public List<Integer> faceDown() {
        List<Integer> found = new ArrayList<>();
        for (int card = 0; card < cards.size(); card++) {
            if (cards.get(card) instanceof Card.FaceDown) {
                found.add(card);
            }
        }
        return found;
    }

    /** The face of a card that is open or taken. */
    public OptionalInt face(int card) {
        if (cards.get(card) instanceof Card.FaceUp up) {
            return OptionalInt.of(up.face());
        }
        return cards.get(card) instanceof Card.Taken taken ? OptionalInt.of(taken.face()) : OptionalInt.empty();
    }

    public int matchesOf(int seat) {
        int taken = 0;
        for (Card card : cards) {
            taken += card instanceof Card.Taken gone && gone.seat() == seat ? 1 : 0;
        }
        return taken / settings.board().matchSize();
    }

    public int score(int seat) {
        return switch (settings.scoring()) {
            case CARDS -> matchesOf(seat) * settings.board().matchSize();
            case MATCHES -> matchesOf(seat);
            case TURNS -> turns;
        };
    }

    public boolean isCleared() {
        return turn.open().isEmpty() && !cards.contains(new Card.FaceDown());
    }

    public boolean canPick(int seat) {
        return seat == turn.seat() && !turn.isWaiting() && !isCleared();
    }

    PublicState withCards(List<Integer> places, Card card) {
        List<Card> changed = new ArrayList<>(cards);
        places.forEach(place -> changed.set(place, card));
        return new PublicState(settings, changed, revealed, turn, turns, clock, seconds);
    }

    PublicState withNothingRevealed() {
        return new PublicState(settings, cards, List.of(), turn, turns, clock, seconds);
    }

    PublicState withTurn(Turn next) {
        return new PublicState(settings, cards, revealed, next, turns, clock, seconds);
    }

    PublicState withTurnCounted() {
        return new PublicState(settings, cards, revealed, turn, turns + 1, clock, seconds);
    }

    PublicState withClock(Optional<TurnClock> next) {
        return new PublicState(settings, cards, revealed, turn, turns, next, seconds);
    }

    PublicState withSeconds(int next) {
        return new PublicState(settings, cards, revealed, turn, turns, clock, next);
    }

    /** With the full time of the player whose turn it is. */
    PublicState withClockRestarted() {
        return withClock(settings.seating()
                .seats()
                .get(turn.seat())
                .limit()
                .map(start -> settings.timing().limitChange().apply(start, matchesOf(turn.seat())))
                .map(limit -> Timing.TICK.multipliedBy(Timing.ticks(limit)))
                .map(limit -> new TurnClock(limit, limit)));
    }
}
