package org.asobiba.core;

import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import org.eclipse.jdt.annotation.Nullable;

/**
 * The score of each seat, and how the game ended if it has. A game that is won and lost with no score uses {@link
 * #playing()}, {@link #wonBy(int)} and {@link #drawn()}, and says so in {@link Game#hasScore()}.
 */
public final class Standing {
    private final List<Integer> scores;
    private final Status status;
    private final OptionalInt winner;
    private final OptionalInt turns;
    private final boolean assisted;

    private Standing(List<Integer> scores, Status status, OptionalInt winner, OptionalInt turns, boolean assisted) {
        this.scores = List.copyOf(scores);
        this.status = status;
        this.winner = winner;
        this.turns = turns;
        this.assisted = assisted;
    }

    /** The game goes on. */
    public static Standing playing(List<Integer> scores) {
        return of(scores, Status.PLAYING, OptionalInt.empty());
    }

    /** A game with no score goes on. */
    public static Standing playing() {
        return playing(List.of());
    }

    /** A seat has won a game with no score. */
    public static Standing wonBy(int seat) {
        return wonBy(seat, List.of());
    }

    /** A game with no score has ended in a draw. */
    public static Standing drawn() {
        return drawn(List.of());
    }

    /** The game has ended in a draw for every seat, whatever the scores. */
    public static Standing drawn(List<Integer> scores) {
        return of(scores, Status.DRAWN, OptionalInt.empty());
    }

    /** A seat has won, or has solved the puzzle. */
    public static Standing wonBy(int seat, List<Integer> scores) {
        return of(scores, Status.WON, OptionalInt.of(seat));
    }

    /** The game is over, and there is no winning it: only the score counts. */
    public static Standing ended(List<Integer> scores) {
        return of(scores, Status.ENDED, OptionalInt.empty());
    }

    /** The game is over. The highest score wins, and a tie for it is a draw. */
    public static Standing highestWins(List<Integer> scores) {
        Integer top = Collections.max(scores);
        return Collections.frequency(scores, top) == 1
                ? wonBy(scores.indexOf(top), scores)
                : of(scores, Status.TIED, OptionalInt.empty());
    }

    private static Standing of(List<Integer> scores, Status status, OptionalInt winner) {
        return new Standing(scores, status, winner, OptionalInt.empty(), false);
    }

    /** The same, in a game that counts turns. */
    public Standing afterTurns(int count) {
        return new Standing(scores, status, winner, OptionalInt.of(count), assisted);
    }

    /** The same, noting whether a hint or a take-back was used. Such games have statistics of their own. */
    public Standing withHelp(boolean used) {
        return new Standing(scores, status, winner, turns, used);
    }

    /** The score of each seat. In a game with no score, the list is empty. */
    public List<Integer> scores() {
        return scores;
    }

    /**
     * What a seat's result is recorded as: its score. In a game with no score that is 2 for a win, 1 for a draw and
     * otherwise 0, which is what {@link Game#stars} and {@code asobiba simulate} are given.
     */
    public int score(int seat) {
        if (!scores.isEmpty()) {
            return scores.get(seat);
        }
        return winner.equals(OptionalInt.of(seat)) ? 2 : isDrawn() ? 1 : 0;
    }

    /** Whether the game has ended. */
    public boolean isOver() {
        return status != Status.PLAYING;
    }

    /** Whether the game ended in a tie. */
    public boolean isDrawn() {
        return status == Status.DRAWN || status == Status.TIED;
    }

    /** Whether a seat shares in a draw. In a tie for the {@linkplain #highestWins highest score}, those behind it do not. */
    public boolean isDrawnBy(int seat) {
        return status == Status.DRAWN
                || status == Status.TIED && scores.get(seat).equals(Collections.max(scores));
    }

    /** The seat that won, if one has. */
    public OptionalInt winner() {
        return winner;
    }

    /** The turns taken by all seats together, in a game that counts them. */
    public OptionalInt turns() {
        return turns;
    }

    /** Whether a hint or a take-back was used. */
    public boolean isAssisted() {
        return assisted;
    }

    private List<Object> values() {
        return List.of(scores, status, winner, turns, assisted);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Standing standing && values().equals(standing.values());
    }

    @Override
    public int hashCode() {
        return values().hashCode();
    }

    @Override
    public String toString() {
        return "Standing" + values();
    }

    private enum Status {
        PLAYING,
        WON,
        DRAWN,
        TIED,
        ENDED
    }
}
