package org.asobiba.concentration.view;

import static org.asobiba.concentration.view.ViewMessages.say;

import java.util.List;
import java.util.stream.IntStream;
import org.asobiba.concentration.model.PerfectMemory;
import org.asobiba.concentration.model.PublicState;
import org.asobiba.concentration.model.Reveal;
import org.asobiba.concentration.model.Scoring;
import org.asobiba.core.text.Text;

/**
 * The words at the end of a game.
 *
 * @param forSmallChild whether to say only what was found, and no figure to compare it with
 */
record ResultText(PublicState view, PlayerNames names, boolean twoBacks, boolean forSmallChild) {
    Text headline() {
        if (isSolo()) {
            return say(isComparable() && view.turns() <= perfectMemory() ? "result.perfect" : "result.cleared");
        }
        List<Integer> best = leaders();
        if (best.size() == names.count()) {
            return say("result.draw");
        }
        if (computersWon()) {
            // One match more, taken from the winner, would have drawn level.
            return say(
                    view.matchesOf(best.get(0)) - mostByAPerson() <= 2 && mostByAPerson() > 0
                            ? "result.close"
                            : "result.nice-try");
        }
        if (best.size() > 1) {
            return say("result.shared", namesOf(best));
        }
        return names.isYou(best.get(0)) ? say("result.you-win") : say("result.wins", namesOf(best));
    }

    Text summary() {
        if (forSmallChild) {
            return childSummary();
        }
        if (isSolo()) {
            Text yours = say("result.turns", view.turns(), ViewMessages.minutes(view.seconds()));
            return view.isCleared() && isComparable() ? say("result.compared", yours, perfectMemory()) : yours;
        }
        if (names.count() > 2) {
            // The score cards give the scores, and a small window has no room to list them again.
            return computersWon() ? say("result.lost", namesOf(leaders())) : Text.NONE;
        }
        Text score =
                say("result.score", Math.max(view.score(0), view.score(1)), Math.min(view.score(0), view.score(1)));
        return computersWon() ? say("result.lost-by", namesOf(leaders()), score) : score;
    }

    private Text childSummary() {
        return seats().anyMatch(names::isYou) ? say("result.found", mostByAPerson()) : say("result.everyone");
    }

    private List<Integer> leaders() {
        int top = seats().map(view::score).max().orElseThrow();
        return seats().filter(seat -> view.score(seat) == top).boxed().toList();
    }

    private boolean computersWon() {
        return seats().anyMatch(names::isPerson) && leaders().stream().noneMatch(names::isPerson);
    }

    private int mostByAPerson() {
        return seats().filter(names::isPerson).map(view::matchesOf).max().orElse(0);
    }

    private Text namesOf(List<Integer> seats) {
        return Text.join(" · ", seats.stream().map(names::name).toList());
    }

    private IntStream seats() {
        return IntStream.range(0, names.count());
    }

    private boolean isSolo() {
        return view.settings().scoring() == Scoring.TURNS;
    }

    /** The figure for perfect memory is for pairs that start face down, with one back. */
    private boolean isComparable() {
        return view.settings().board().copies() == 2
                && !twoBacks
                && Reveal.NEVER.equals(view.settings().reveal());
    }

    private double perfectMemory() {
        return PerfectMemory.meanTurns(view.settings().board().faces());
    }
}
