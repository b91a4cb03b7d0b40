package org.asobiba.concentration.preferences;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.asobiba.concentration.model.Card;
import org.asobiba.concentration.model.CardEvent;
import org.asobiba.concentration.model.Pick;
import org.asobiba.concentration.model.PublicState;
import org.asobiba.core.Game;
import org.asobiba.core.option.Options;
import org.asobiba.testkit.GameContract;
import org.asobiba.testkit.Secrets;

/** What the contract needs to know about any memory game. */
abstract class MemoryContract extends GameContract<Pick, PublicState, CardEvent> {
    /** The defaults, with options set as on the command line. */
    static Options set(Game<?, ?, ?> game, String assignments) {
        Options options = game.sheet().defaults();
        for (String assignment : assignments.split(" ")) {
            String[] parts = assignment.split("=", 2);
            options = options.withText(game.sheet().option(parts[0]), parts[1]);
        }
        return options;
    }

    @Override
    protected List<String> bots() {
        return List.of("random", "memory:3", "perfect");
    }

    @Override
    protected int mostTicks() {
        return 60;
    }

    @Override
    protected Optional<Secrets<Pick>> secrets() {
        return Optional.of((deal, played, dice) -> {
            List<Integer> unseen = IntStream.range(0, deal.length())
                    .filter(card -> !played.contains(new Pick(card)))
                    .boxed()
                    .toList();
            List<Integer> shuffled = dice.shuffled(unseen);
            char[] varied = deal.toCharArray();
            for (int index = 0; index < unseen.size(); index++) {
                varied[unseen.get(index)] = deal.charAt(shuffled.get(index));
            }
            return new String(varied);
        });
    }

    @Override
    protected void checkView(PublicState view, Options options) {
        assertThat(view.cards().stream().filter(Card.FaceUp.class::isInstance).count())
                .isLessThanOrEqualTo(view.settings().board().matchSize());
    }
}
