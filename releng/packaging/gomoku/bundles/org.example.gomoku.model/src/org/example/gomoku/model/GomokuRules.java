package org.example.gomoku.model;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.asobiba.core.Dice;
import org.asobiba.core.Outcome;
import org.asobiba.core.Rules;
import org.asobiba.core.Standing;
import org.asobiba.core.text.Messages;

/**
 * Five or more in a row wins, with no forbidden moves. A full board is a draw, and whoever runs out of time loses.
 *
 * @param clocks the time for the whole game, of each colour that has a clock
 */
public record GomokuRules(int size, Map<Stone, Duration> clocks)
        implements Rules<GomokuRules.State, Move, PublicState, Event> {
    private static final Messages MESSAGES = Messages.beside(GomokuRules.class);
    private static final String DEAL = "standard";
    private static final int TICKS_IN_A_SECOND = 10;
    private static final int WARNING_SECONDS = 10;

    /** All of a game. */
    public record State(Position position, Map<Stone, Integer> ticksLeft, boolean helped) {}

    @Override
    public String deal(Dice dice) {
        return DEAL;
    }

    @Override
    public State start(String deal) {
        if (!DEAL.equals(deal)) {
            throw new IllegalArgumentException("not a deal: " + deal);
        }
        return new State(Position.empty(size), mapValues(clocks, time -> (int) time.dividedBy(tickLength())), false);
    }

    @Override
    public Outcome<State, Event> play(State state, int seat, Move move) {
        PublicState view = view(state);
        Position position = state.position();
        Stone stone = Stone.ofSeat(seat);
        if (move instanceof Move.TakeBack) {
            return view.canTakeBack(stone) ? takeBack(state, stone) : refuse("nothing-to-take-back");
        }
        if (view.isOver()) {
            return refuse("over");
        }
        if (stone != position.toMove()) {
            return refuse("not-your-turn");
        }
        if (!(move instanceof Move.Place place)) {
            return step(new State(position, state.ticksLeft(), true), new Event.AskedForHint());
        }
        if (!position.isFree(place.cell())) {
            return refuse("taken");
        }
        return step(
                new State(position.with(place.cell()), state.ticksLeft(), state.helped()),
                new Event.Placed(stone, place.cell()));
    }

    @Override
    public PublicState view(State state) {
        return new PublicState(
                state.position(),
                mapValues(state.ticksLeft(), ticks -> (ticks + TICKS_IN_A_SECOND - 1) / TICKS_IN_A_SECOND));
    }

    /** Take-backs and hints are left out, since the computer and {@code asobiba simulate} choose from these. */
    @Override
    public List<Move> moves(PublicState view, int seat) {
        return view.position().toMove().seat() != seat || view.isOver()
                ? List.of()
                : view.position().freeCells().<Move>mapToObj(Move.Place::new).toList();
    }

    @Override
    public Standing standing(State state) {
        PublicState view = view(state);
        return view.winner()
                .map(stone -> Standing.wonBy(stone.seat()))
                .orElseGet(() -> view.isOver() ? Standing.drawn() : Standing.playing())
                .afterTurns(state.position().played().size())
                .withHelp(state.helped());
    }

    @Override
    public String format(Move move) {
        if (move instanceof Move.Place place) {
            return Position.empty(size).name(place.cell());
        }
        return move instanceof Move.TakeBack ? "take-back" : "hint";
    }

    @Override
    public Move parse(String text) {
        return switch (text) {
            case "take-back" -> new Move.TakeBack();
            case "hint" -> new Move.Hint();
            default -> new Move.Place(Position.empty(size).cellNamed(text));
        };
    }

    @Override
    public Duration tickLength() {
        return Duration.ofSeconds(1).dividedBy(TICKS_IN_A_SECOND);
    }

    /** Until the running clock shows its next second. No clock runs before the first stone. */
    @Override
    public OptionalInt ticksUntilChange(State state) {
        Integer ticks = state.ticksLeft().get(state.position().toMove());
        return ticks == null
                        || state.position().played().isEmpty()
                        || view(state).isOver()
                ? OptionalInt.empty()
                : OptionalInt.of((ticks - 1) % TICKS_IN_A_SECOND + 1);
    }

    @Override
    public Outcome.Step<State, Event> tick(State state) {
        Map<Stone, Integer> ticksLeft = new HashMap<>(state.ticksLeft());
        int left = ticksLeft.merge(state.position().toMove(), -1, Integer::sum);
        State next = new State(state.position(), Map.copyOf(ticksLeft), state.helped());
        if (left == 0) {
            return step(next, new Event.TimeIsUp());
        }
        return left == WARNING_SECONDS * TICKS_IN_A_SECOND
                ? step(next, new Event.TimeIsShort(WARNING_SECONDS))
                : step(next);
    }

    /** With a clock, a pause hides the board, so that it gives no free time to think. */
    @Override
    public boolean needsAttention() {
        return !clocks.isEmpty();
    }

    private static Outcome<State, Event> takeBack(State state, Stone stone) {
        Position before = state.position().undone();
        return step(
                new State(before.toMove() == stone ? before : before.undone(), state.ticksLeft(), true),
                new Event.TookBack());
    }

    private static Outcome.Step<State, Event> step(State state, Event... events) {
        return new Outcome.Step<>(state, List.of(events));
    }

    private static Outcome<State, Event> refuse(String key) {
        return new Outcome.Refusal<>(MESSAGES.text(key));
    }

    private static <T> Map<Stone, Integer> mapValues(Map<Stone, T> map, Function<T, Integer> change) {
        return map.keySet().stream()
                .collect(Collectors.toUnmodifiableMap(stone -> stone, stone -> change.apply(map.get(stone))));
    }
}
