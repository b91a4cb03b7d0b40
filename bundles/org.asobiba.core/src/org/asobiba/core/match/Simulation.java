package org.asobiba.core.match;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.asobiba.core.Dice;
import org.asobiba.core.Game;
import org.asobiba.core.Pace;
import org.asobiba.core.Player;
import org.asobiba.core.option.Kind;
import org.asobiba.core.option.Options;
import org.asobiba.core.platform.OptionTexts;
import org.asobiba.core.save.SavedGame;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Messages;

/** Plays bots against each other without waiting. */
public final class Simulation<M, V, E> {
    private static final Messages MESSAGES = Messages.beside(Simulation.class);
    private static final Duration CUT_OFF = Duration.ofHours(1);

    private final Game<M, V, E> game;
    private final Options options;
    private final List<Player> players;
    private final boolean realTime;

    /** Seats players by their names, such as {@code random}, or in a real-time game {@code random@300}. */
    public Simulation(Game<M, V, E> game, Options options, List<String> names) {
        this.game = game;
        this.options = OptionTexts.checked(game, game.seating(names.size(), options));
        int seats = game.players(this.options).size();
        if (seats != names.size()) {
            throw new BadInput(MESSAGES.text("player-count", game.id(), seats, names.size()));
        }
        Pace usual = game.pace(this.options);
        realTime = usual instanceof Pace.Every;
        players = names.stream().map(name -> player(name, usual)).toList();
    }

    /** Plays the games, handing each to a consumer as it ends. The same seed gives the same games. */
    public Summary run(int games, long seed, Consumer<Match<M, V, E>> ended) {
        Dice seeds = new Dice(seed);
        Tally tally = new Tally(players.size());
        for (int number = 0; number < games; number++) {
            int shift = realTime ? 0 : number % players.size();
            List<Player> seated = new ArrayList<>(players);
            Collections.rotate(seated, shift);
            Setup<M, V, E> setup = Setup.seeded(game, options, seeds.nextLong(), false);
            Match<M, V, E> match = Match.start(setup.withPlayers(seated), MatchContext.TIMELESS);
            match.runUntil((int) Math.min(
                    SavedGame.MAX_TICKS, CUT_OFF.dividedBy(setup.rules().tickLength())));
            tally.add(match.standing(), match.tick(), shift);
            ended.accept(match);
        }
        return tally.summary();
    }

    private Player player(String name, Pace usual) {
        String[] parts = name.strip().toLowerCase(Locale.ROOT).split("@", 2);
        if (parts.length == 1) {
            return new Player.Computer(parts[0], usual);
        }
        if (!realTime) {
            throw new BadInput(MESSAGES.text("pace-by-turns", BadInput.excerpt(name), game.id()));
        }
        Kind.Whole range = new Kind.Whole(1, (int) CUT_OFF.toMillis(), false);
        int millis = range.read(parts[1])
                .orElseThrow(() -> new BadInput(MESSAGES.text("bad-pace", BadInput.excerpt(name), range.allowed())));
        return new Player.Computer(parts[0], new Pace.Every(Duration.ofMillis(millis)));
    }
}
