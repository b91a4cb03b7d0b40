package org.asobiba.core.match;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import org.asobiba.core.Dice;
import org.asobiba.core.Game;
import org.asobiba.core.Player;
import org.asobiba.core.Rules;
import org.asobiba.core.option.Options;
import org.asobiba.core.platform.Variant;
import org.asobiba.core.save.DealCode;
import org.asobiba.core.save.Playthrough;
import org.asobiba.core.text.BadInput;

/** All that is settled before the first move. */
public record Setup<M, V, E>(
        Game<M, V, E> game,
        Options options,
        Rules<?, M, V, E> rules,
        List<Player> players,
        Playthrough playthrough,
        String deal) {
    public Setup {
        players = List.copyOf(players);
    }

    /** A new game, dealt from a seed. */
    public static <M, V, E> Setup<M, V, E> seeded(Game<M, V, E> game, Options options, long seed, boolean practice) {
        String deal = game.rules(options).deal(new Dice(seed));
        return of(game, options, Playthrough.issue(OptionalLong.of(seed), practice), deal);
    }

    public static <M, V, E> Setup<M, V, E> of(
            Game<M, V, E> game, Options options, Playthrough playthrough, String deal) {
        return new Setup<>(game, options, game.rules(options), game.players(options), playthrough, deal);
    }

    public Setup<M, V, E> withPlayers(List<Player> others) {
        return new Setup<>(game, options, rules, others, playthrough, deal);
    }

    /** The same deal under other options, as practice, if it was set up by hand and leaves something to play under them. */
    public Optional<Setup<M, V, E>> setUpAgain(Options other) {
        if (playthrough.seed().isPresent()) {
            return Optional.empty();
        }
        try {
            return Optional.of(of(game, other, Playthrough.issue(OptionalLong.empty(), true), deal))
                    .filter(again ->
                            !Snapshot.start(again.rules(), deal).standing().isOver());
        } catch (BadInput | IllegalArgumentException unfit) {
            // As when the other level has a board of another size.
            return Optional.empty();
        }
    }

    /** The seats in which people sit. */
    public List<Integer> people() {
        return IntStream.range(0, players.size())
                .filter(seat -> players.get(seat) instanceof Player.Person)
                .boxed()
                .toList();
    }

    /** The code that deals this game again, unless it was set up by hand. */
    public Optional<DealCode> code() {
        return playthrough.seed().stream()
                .mapToObj(seed -> new DealCode(game.id(), Variant.of(game.sheet(), options), seed))
                .findFirst();
    }
}
