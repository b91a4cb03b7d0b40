package org.asobiba.app.play;

import java.util.List;
import org.asobiba.core.Standing;
import org.asobiba.core.match.Progress;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.storage.Comparison;
import org.asobiba.ui.Describer;
import org.asobiba.ui.ScoreCard;
import org.asobiba.ui.frame.Verdict;

/** Puts the end of a game into kind words. */
final class Verdicts {
    private static final Messages MESSAGES = Venue.MESSAGES;

    private Verdicts() {}

    static <V> Verdict of(Progress<?, V, ?> ended, Describer<V, ?> describer, Comparison comparison) {
        Standing standing = ended.standing();
        boolean personWon = standing.winner().stream().anyMatch(ended.setup().people()::contains);
        boolean beaten = standing.winner().isPresent()
                && !personWon
                && ended.setup().people().size() == 1;
        Text loss = beaten && describer.headline(ended.view()).isEmpty() ? MESSAGES.text("end.lost.detail") : Text.NONE;
        return new Verdict(
                headline(ended, describer),
                Text.join("\n", List.of(loss, describer.summary(ended.view()), comparison.words())),
                personWon || comparison.isNewBest());
    }

    static <V> Verdict ofReplay(Progress<?, V, ?> ended, Describer<V, ?> describer) {
        return new Verdict(headline(ended, describer), describer.summary(ended.view()), false);
    }

    private static <V> Text headline(Progress<?, V, ?> ended, Describer<V, ?> describer) {
        return describer.headline(ended.view()).orElseGet(() -> {
            Standing standing = ended.standing();
            if (standing.winner().isEmpty()) {
                return MESSAGES.text(standing.isDrawn() ? "end.draw" : "end.over");
            }
            int winner = standing.winner().getAsInt();
            List<Integer> people = ended.setup().people();
            if (ended.setup().players().size() == 1) {
                return MESSAGES.text("end.solved");
            }
            if (people.size() == 1) {
                return MESSAGES.text(people.contains(winner) ? "end.won" : "end.lost");
            }
            List<ScoreCard> cards = describer.cards(ended.view());
            return winner < cards.size()
                    ? MESSAGES.text("end.winner", cards.get(winner).title())
                    : MESSAGES.text("end.over");
        });
    }
}
