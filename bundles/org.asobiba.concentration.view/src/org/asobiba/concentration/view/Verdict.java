package org.asobiba.concentration.view;

import static org.asobiba.concentration.view.Words.say;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.asobiba.concentration.model.PerfectMemory;
import org.asobiba.concentration.model.Scoring;
import org.asobiba.concentration.model.Tableau;
import org.asobiba.core.text.Text;

/** The words at the end of a game. */
record Verdict(Tableau view, Roster roster) {
    Text headline() {
        if (isSolo()) {
            return say(isPerfectMemoryKnown() && view.turns() <= perfectMemory() ? "result.perfect" : "result.cleared");
        }
        int top = seats().map(view::score).max().orElseThrow();
        List<Integer> best =
                seats().filter(seat -> view.score(seat) == top).boxed().toList();
        if (best.size() == roster.seats().size()) {
            return say("result.draw");
        }
        if (best.size() > 1) {
            return say(
                    "result.shared",
                    Text.join(" · ", best.stream().map(roster::name).toList()));
        }
        int winner = best.get(0);
        if (roster.isYou(winner)) {
            return say("result.you-win");
        }
        return say(roster.isPerson(winner) ? "result.wins" : "result.computer-wins", roster.name(winner));
    }

    Text summary() {
        if (!isSolo()) {
            return seats().map(view::score)
                    .boxed()
                    .sorted(Comparator.reverseOrder())
                    .map(Text::of)
                    .reduce((higher, lower) -> say("result.score", higher, lower))
                    .orElseThrow();
        }
        Text yours = say("result.turns", view.turns(), Words.minutes(view.seconds()));
        return view.isCleared() && isPerfectMemoryKnown() ? say("result.compared", yours, perfectMemory()) : yours;
    }

    private IntStream seats() {
        return IntStream.range(0, roster.seats().size());
    }

    private boolean isSolo() {
        return view.settings().scoring() == Scoring.TURNS;
    }

    private boolean isPerfectMemoryKnown() {
        return view.settings().pack().copies() == 2;
    }

    private double perfectMemory() {
        return PerfectMemory.meanTurns(view.settings().pack().faces());
    }
}
