package org.asobiba.akeome.model;

import java.util.Comparator;
import java.util.List;

/**
 * What a player can see of a game, which is everything but the balls to come.
 *
 * @param years the words made, which is the score
 */
public record AkeomeView(AkeomeSettings settings, Well well, Trace trace, Timers timers, int years, boolean over) {

    /** Whether gold is on the board. */
    public boolean isCelebrating() {
        return years > 0 && timers.sinceWord() < settings.celebration().vanishTick();
    }

    /** Whether a ball is free to stand at this position of a word. */
    public boolean fits(Ball ball, int position) {
        return ball.spells(settings.word(), position) && !trace.hasUsed(ball.id());
    }

    /** The balls of the word under way, where they are now. */
    public List<Ball> linkedBalls() {
        return balls(trace.linked());
    }

    /** Those of these balls that are in the well, in the same order. */
    public List<Ball> balls(List<Integer> ids) {
        return ids.stream().flatMap(id -> well.find(id).stream()).toList();
    }

    /** Words that can be traced now: one from each ball that starts any. */
    public List<List<Ball>> words() {
        return over ? List.of() : new WordSearch(this, ball -> true).words();
    }

    /** A word to show to a player who has looked for long. The oldest, so that it stays as others land. */
    public List<Ball> hint() {
        if (over || settings.hintTicks() == 0 || timers.searching() < settings.hintTicks()) {
            return List.of();
        }
        return oldestWord();
    }

    /** The word whose balls have lain longest, or no balls if there is none to trace now. */
    public List<Ball> oldestWord() {
        return landedWords().stream()
                .min(Comparator.comparingInt(AkeomeView::newestId))
                .orElse(List.of());
    }

    /** Whether the player can be told that there is nothing to look for yet, which is a hint too. */
    public boolean hintsToWait() {
        return settings.hintTicks() > 0 && timers.searching() == 0;
    }

    /** Words whose balls have all landed. None counts while there is gold, since the pile drops when that vanishes. */
    List<List<Ball>> landedWords() {
        return isCelebrating() ? List.of() : new WordSearch(this, well::hasLanded).words();
    }

    private static int newestId(List<Ball> word) {
        return word.stream().mapToInt(Ball::id).max().orElse(0);
    }

    AkeomeView with(Trace newTrace) {
        return new AkeomeView(settings, well, newTrace, timers, years, over);
    }
}
