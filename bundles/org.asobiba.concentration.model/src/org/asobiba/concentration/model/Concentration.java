package org.asobiba.concentration.model;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.asobiba.core.Dice;
import org.asobiba.core.Outcome;
import org.asobiba.core.Rules;
import org.asobiba.core.Standing;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Messages;

/**
 * The rules. A deal is one letter for each card in reading order, {@code a} being the first face. A move is
 * {@code pick N}, where the first card is 1.
 */
public record Concentration(MemorySettings settings) implements Rules<MemoryState, Pick, PublicState, CardEvent> {
    private static final Messages MESSAGES = Messages.beside(Concentration.class);
    private static final Pattern PICK = Pattern.compile("pick ([1-9][0-9]?)");

    @Override
    public String deal(Dice dice) {
        return dice.shuffled(sortedFaces()).stream()
                .map(face -> Character.toString('a' + face))
                .collect(Collectors.joining());
    }

    @Override
    public MemoryState start(String deal) {
        BoardSpec board = settings.board();
        List<Integer> faces = deal.chars()
                .limit(board.cards() + 1L)
                .mapToObj(letter -> letter - 'a')
                .toList();
        if (!faces.stream().sorted().toList().equals(sortedFaces())) {
            throw new BadInput(MESSAGES.text(
                    "bad-deal", BadInput.excerpt(deal), board.copies(), Character.toString('a' + board.faces() - 1)));
        }
        Reveal reveal = settings.reveal();
        Turn first = new Turn(
                settings.seating().first(), List.of(), reveal.hasPreview() ? Turn.Phase.PREVIEW : Turn.Phase.FRESH);
        List<Card> cards = Collections.nCopies(board.cards(), new Card.FaceDown());
        List<Integer> revealed = Reveal.NEVER.equals(reveal) ? List.of() : faces;
        PublicState view = new PublicState(settings, cards, revealed, first, 0, Optional.empty(), 0);
        return new MemoryState(faces, view.withClockRestarted(), Timing.ticks(reveal.preview()), 0, 0);
    }

    private List<Integer> sortedFaces() {
        BoardSpec board = settings.board();
        return IntStream.range(0, board.cards())
                .mapToObj(card -> card / board.copies())
                .toList();
    }

    @Override
    public Outcome<MemoryState, CardEvent> play(MemoryState state, int seat, Pick pick) {
        PublicState view = state.view();
        if (view.turn().phase() == Turn.Phase.PREVIEW) {
            return new Outcome.Refusal<>(MESSAGES.text("refused.preview"));
        }
        if (!view.canPick(seat)) {
            return new Outcome.Refusal<>(MESSAGES.text("refused.wait"));
        }
        if (!view.faceDown().contains(pick.card())) {
            return new Outcome.Refusal<>(MESSAGES.text("refused.not-face-down"));
        }
        return new Transition(state).pick(pick.card());
    }

    @Override
    public PublicState view(MemoryState state) {
        return state.view();
    }

    @Override
    public List<Pick> moves(PublicState view, int seat) {
        return view.canPick(seat) ? view.faceDown().stream().map(Pick::new).toList() : List.of();
    }

    @Override
    public Standing standing(MemoryState state) {
        PublicState view = state.view();
        List<Integer> scores = IntStream.range(0, settings.seating().size())
                .mapToObj(view::score)
                .toList();
        return (view.isCleared() ? Standing.highestWins(scores) : Standing.playing(scores)).afterTurns(view.turns());
    }

    @Override
    public String format(Pick pick) {
        return "pick " + (pick.card() + 1);
    }

    @Override
    public Pick parse(String text) {
        Matcher move = PICK.matcher(text);
        int number = move.matches() ? Integer.parseInt(move.group(1)) : 0;
        if (number == 0 || number > settings.board().cards()) {
            throw new BadInput(MESSAGES.text(
                    "bad-move", BadInput.excerpt(text), settings.board().cards()));
        }
        return new Pick(number - 1);
    }

    @Override
    public Duration tickLength() {
        return Timing.TICK;
    }

    @Override
    public OptionalInt ticksUntilChange(MemoryState state) {
        PublicState view = state.view();
        if (view.isCleared()) {
            return OptionalInt.empty();
        }
        int never = Integer.MAX_VALUE;
        int byTurn = view.clock().isPresent() ? 1 : never;
        if (view.turn().isWaiting()) {
            byTurn = state.waitTicks();
        }
        int byStopwatch = state.isStopwatchRunning()
                ? Timing.TICKS_PER_SECOND - state.stopwatchTicks() % Timing.TICKS_PER_SECOND
                : never;
        int soonest = Math.min(byTurn, byStopwatch);
        return soonest == never ? OptionalInt.empty() : OptionalInt.of(soonest);
    }

    @Override
    public Outcome.Step<MemoryState, CardEvent> tick(MemoryState state) {
        return new Transition(state).tick();
    }
}
