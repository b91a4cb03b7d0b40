package org.asobiba.concentration.view;

import static org.asobiba.concentration.view.ViewMessages.say;

import java.util.List;
import java.util.stream.IntStream;
import org.asobiba.concentration.model.PerfectMemory;
import org.asobiba.concentration.model.PublicState;
import org.asobiba.concentration.model.Scoring;
import org.asobiba.core.text.Text;

/** The words at the end of a game. */
record ResultText(PublicState view, PlayerNames names) {
    Text headline() {
        if (isSolo()) {
            return say(isPerfectMemoryKnown() && view.turns() <= perfectMemory() ? "result.perfect" : "result.cleared");
        }
        int top = seats().map(view::score).max().orElseThrow();
        List<Integer> best =
                seats().filter(seat -> view.score(seat) == top).boxed().toList();
        if (best.size() == names.seats().size()) {
            return say("result.draw");
        }
        if (best.size() > 1) {
            return say(
                    "result.shared",
                    Text.join(" · ", best.stream().map(names::name).toList()));
        }
        int winner = best.get(0);
        if (names.isYou(winner)) {
            return say("result.you-win");
        }
        return say(names.isPerson(winner) ? "result.wins" : "result.computer-wins", names.name(winner));
    }

    Text summary() {
        if (names.seats().size() > 2) {
            // The score cards say it, and leave no room to say it again in a small window.
            return Text.NONE;
        }
        if (!isSolo()) {
            return say("result.score", Math.max(view.score(0), view.score(1)), Math.min(view.score(0), view.score(1)));
        }
        Text yours = say("result.turns", view.turns(), ViewMessages.minutes(view.seconds()));
        return view.isCleared() && isPerfectMemoryKnown() ? say("result.compared", yours, perfectMemory()) : yours;
    }

    private IntStream seats() {
        return IntStream.range(0, names.seats().size());
    }

    private boolean isSolo() {
        return view.settings().scoring() == Scoring.TURNS;
    }

    private boolean isPerfectMemoryKnown() {
        return view.settings().board().copies() == 2;
    }

    private double perfectMemory() {
        return PerfectMemory.meanTurns(view.settings().board().faces());
    }
}
