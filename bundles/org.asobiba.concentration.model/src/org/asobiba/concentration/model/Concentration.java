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
public record Concentration(Settings settings) implements Rules<State, Pick, Tableau, CardEvent> {
    private static final Messages MESSAGES = Messages.beside(Concentration.class);
    private static final Pattern PICK = Pattern.compile("pick ([1-9][0-9]?)");

    @Override
    public String deal(Dice dice) {
        return dice.shuffled(sortedFaces()).stream()
                .map(face -> Character.toString('a' + face))
                .collect(Collectors.joining());
    }

    @Override
    public State start(String deal) {
        Pack pack = settings.pack();
        List<Integer> faces = deal.chars()
                .limit(pack.cards() + 1L)
                .mapToObj(letter -> letter - 'a')
                .toList();
        if (!faces.stream().sorted().toList().equals(sortedFaces())) {
            throw new BadInput(MESSAGES.text(
                    "bad-deal", BadInput.excerpt(deal), pack.copies(), Character.toString('a' + pack.faces() - 1)));
        }
        Turn first = new Turn(settings.seating().first(), List.of(), Turn.Phase.FRESH);
        Tableau tableau = new Tableau(
                settings, Collections.nCopies(pack.cards(), new Card.FaceDown()), first, 0, Optional.empty(), 0);
        return new State(faces, tableau.withClockRestarted(), 0, 0, 0);
    }

    private List<Integer> sortedFaces() {
        Pack pack = settings.pack();
        return IntStream.range(0, pack.cards())
                .mapToObj(card -> card / pack.copies())
                .toList();
    }

    @Override
    public Outcome<State, CardEvent> play(State state, int seat, Pick pick) {
        Tableau tableau = state.tableau();
        if (!tableau.canPick(seat)) {
            return new Outcome.Refusal<>(MESSAGES.text("refused.wait"));
        }
        if (!tableau.faceDown().contains(pick.card())) {
            return new Outcome.Refusal<>(MESSAGES.text("refused.not-face-down"));
        }
        return new Referee(state).pick(pick.card());
    }

    @Override
    public Tableau view(State state) {
        return state.tableau();
    }

    @Override
    public List<Pick> moves(Tableau tableau, int seat) {
        return tableau.canPick(seat)
                ? tableau.faceDown().stream().map(Pick::new).toList()
                : List.of();
    }

    @Override
    public Standing standing(State state) {
        Tableau tableau = state.tableau();
        List<Integer> scores = IntStream.range(0, settings.seating().size())
                .mapToObj(tableau::score)
                .toList();
        return (tableau.isCleared() ? Standing.highestWins(scores) : Standing.playing(scores))
                .afterTurns(tableau.turns());
    }

    @Override
    public String format(Pick pick) {
        return "pick " + (pick.card() + 1);
    }

    @Override
    public Pick parse(String text) {
        Matcher move = PICK.matcher(text);
        int number = move.matches() ? Integer.parseInt(move.group(1)) : 0;
        if (number == 0 || number > settings.pack().cards()) {
            throw new BadInput(MESSAGES.text(
                    "bad-move", BadInput.excerpt(text), settings.pack().cards()));
        }
        return new Pick(number - 1);
    }

    @Override
    public Duration tickLength() {
        return Timing.TICK;
    }

    @Override
    public OptionalInt ticksUntilChange(State state) {
        Tableau tableau = state.tableau();
        if (tableau.isCleared()) {
            return OptionalInt.empty();
        }
        int never = Integer.MAX_VALUE;
        int byTurn = tableau.clock().isPresent() ? 1 : never;
        if (tableau.turn().phase() == Turn.Phase.SHOWING_MISMATCH) {
            byTurn = state.mismatchTicks();
        }
        int byStopwatch = state.isStopwatchRunning()
                ? Timing.TICKS_PER_SECOND - state.stopwatchTicks() % Timing.TICKS_PER_SECOND
                : never;
        int soonest = Math.min(byTurn, byStopwatch);
        return soonest == never ? OptionalInt.empty() : OptionalInt.of(soonest);
    }

    @Override
    public Outcome.Step<State, CardEvent> tick(State state) {
        return new Referee(state).tick();
    }
}
