package org.asobiba.ui.frame;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import org.asobiba.core.Standing;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.session.GameResult;
import org.asobiba.session.Seat;
import org.asobiba.session.Session;
import org.asobiba.ui.Describer;
import org.asobiba.ui.ScoreCard;
import org.asobiba.ui.Table;
import org.asobiba.ui.art.Sticker;

/**
 * The end of a game, in kind words.
 *
 * @param detail the score, and how it compares with the player's best
 * @param festive whether it calls for confetti
 * @param award a podium for a table of several, or else the stars
 */
record Ending(Text headline, Text detail, boolean festive, Optional<Award> award) {
    private static final Messages MESSAGES = GameFrame.MESSAGES;

    /** Of a game that is only being looked at. */
    static <V> Ending of(Session<?, V, ?> session, Table<?, V> table, Describer<V, ?> describer) {
        return new Ending(
                headline(session, describer),
                describer.summary(session.view()),
                false,
                podium(session, table, describer, Map.of(), Optional.empty()));
    }

    /** Of a game that has just been played. */
    static <V> Ending of(
            Session<?, V, ?> session,
            Table<?, V> table,
            Describer<V, ?> describer,
            GameResult result,
            List<Sticker> stickers) {
        OptionalInt winner = session.standing().winner();
        boolean personWon = winner.stream().anyMatch(people(session)::contains);
        boolean beaten = winner.isPresent() && !personWon && people(session).size() == 1;
        Text loss =
                beaten && describer.headline(session.view()).isEmpty() ? MESSAGES.text("end.lost.detail") : Text.NONE;
        Text comparison =
                table.isForSmallChild() ? Text.NONE : result.comparison().words();
        Optional<Sticker> sticker = stickers.stream().reduce((earlier, later) -> later);
        Optional<Award> stars = result.stars().values().stream()
                .findFirst()
                .filter(count -> count > 0)
                .map(count -> new StarAward(count, sticker));
        return new Ending(
                headline(session, describer),
                Text.join("\n", List.of(loss, describer.summary(session.view()), comparison)),
                personWon || result.comparison().isNewBest(),
                podium(session, table, describer, result.stars(), sticker).or(() -> stars));
    }

    /** All of it, for a screen reader. */
    Text words() {
        return Text.join("\n", List.of(headline, detail, award.map(Award::words).orElse(Text.NONE)));
    }

    private static <V> Optional<Award> podium(
            Session<?, V, ?> session,
            Table<?, V> table,
            Describer<V, ?> describer,
            Map<Integer, Integer> stars,
            Optional<Sticker> sticker) {
        List<ScoreCard> cards = describer.cards(session.view());
        if (cards.size() != session.seats().size()
                || cards.size() < 3 && people(session).size() < 2) {
            return Optional.empty();
        }
        List<Podium.Entry> entries = IntStream.range(0, cards.size())
                .mapToObj(seat -> new Podium.Entry(
                        table.occupant(seat),
                        cards.get(seat).title(),
                        cards.get(seat).value(),
                        session.place(seat),
                        Optional.ofNullable(stars.get(seat))))
                .toList();
        return Optional.of(new Podium(entries, sticker));
    }

    private static <V> Text headline(Session<?, V, ?> session, Describer<V, ?> describer) {
        return describer.headline(session.view()).orElseGet(() -> {
            Standing standing = session.standing();
            if (standing.winner().isEmpty()) {
                return MESSAGES.text(standing.isDrawn() ? "end.draw" : "end.over");
            }
            int winner = standing.winner().getAsInt();
            if (session.seats().size() == 1) {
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

    private static Set<Integer> people(Session<?, ?, ?> session) {
        return Seat.people(session.seats()).keySet();
    }
}
