package org.asobiba.ui.frame;

import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.asobiba.core.Player;
import org.asobiba.core.Standing;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.session.Session;
import org.asobiba.storage.Comparison;
import org.asobiba.ui.Describer;
import org.asobiba.ui.ScoreCard;

/**
 * The end of a game, in kind words.
 *
 * @param detail the score, and how it compares with the player's best
 * @param festive whether it calls for confetti
 */
record Ending(Text headline, Text detail, boolean festive) {
    private static final Messages MESSAGES = GameFrame.MESSAGES;

    /** Of a game that is only being looked at. */
    static <V> Ending of(Session<?, V, ?> session, Describer<V, ?> describer) {
        return new Ending(headline(session, describer), describer.summary(session.view()), false);
    }

    /** Of a game that has just been played. */
    static <V> Ending of(Session<?, V, ?> session, Describer<V, ?> describer, Comparison comparison) {
        OptionalInt winner = session.standing().winner();
        boolean personWon = winner.stream().anyMatch(people(session)::contains);
        boolean beaten = winner.isPresent() && !personWon && people(session).size() == 1;
        Text loss =
                beaten && describer.headline(session.view()).isEmpty() ? MESSAGES.text("end.lost.detail") : Text.NONE;
        return new Ending(
                headline(session, describer),
                Text.join("\n", List.of(loss, describer.summary(session.view()), comparison.words())),
                personWon || comparison.isNewBest());
    }

    private static <V> Text headline(Session<?, V, ?> session, Describer<V, ?> describer) {
        return describer.headline(session.view()).orElseGet(() -> {
            Standing standing = session.standing();
            if (standing.winner().isEmpty()) {
                return MESSAGES.text(standing.isDrawn() ? "end.draw" : "end.over");
            }
            int winner = standing.winner().getAsInt();
            if (session.players().size() == 1) {
                return MESSAGES.text("end.solved");
            }
            if (people(session).size() == 1) {
                return MESSAGES.text(people(session).contains(winner) ? "end.won" : "end.lost");
            }
            List<ScoreCard> cards = describer.cards(session.view());
            return winner < cards.size()
                    ? MESSAGES.text("end.winner", cards.get(winner).title())
                    : MESSAGES.text("end.over");
        });
    }

    private static List<Integer> people(Session<?, ?, ?> session) {
        List<Player> players = session.players();
        return IntStream.range(0, players.size())
                .filter(seat -> players.get(seat) instanceof Player.Person)
                .boxed()
                .toList();
    }
}
