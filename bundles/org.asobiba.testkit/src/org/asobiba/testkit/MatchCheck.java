package org.asobiba.testkit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.asobiba.core.Dice;
import org.asobiba.core.Game;
import org.asobiba.core.Pace;
import org.asobiba.core.Player;
import org.asobiba.core.match.Match;
import org.asobiba.core.match.MatchContext;
import org.asobiba.core.match.MatchListener;
import org.asobiba.core.match.Progress;
import org.asobiba.core.match.Replay;
import org.asobiba.core.match.Setup;
import org.asobiba.core.option.Options;
import org.asobiba.core.save.SaveFormat;
import org.asobiba.core.save.SavedGame;

/** Checks whole matches between bots, through the text of a save. */
record MatchCheck<M, V, E>(Game<M, V, E> game, List<Options> allOptions, List<String> bots, int mostTicks) {
    private static final int MAX_GAMES = 1000;

    /** Ticks and moves, after which no further game is begun. It keeps the test quick where games are long. */
    private static final int STEP_BUDGET = 250_000;

    private static final int SAMPLE = 60;
    private static final int OPENINGS_IN_A_GAME = 100;

    /** Plays games to their end, at least one under each set of options, and compares each with its replay. */
    void replays() {
        int moves = 0;
        int steps = 0;
        int ended = 0;
        int seed = 0;
        for (; seed < allOptions.size() || seed < MAX_GAMES && steps < STEP_BUDGET; seed++) {
            Match<M, V, E> live = Match.start(withBots(seed), MatchContext.TIMELESS);
            List<E> seen = eventsOf(live);
            live.runUntil(mostTicks * OPENINGS_IN_A_GAME);
            moves += live.moveCount();
            steps += live.tick() + live.moveCount();
            ended += live.standing().isOver() ? 1 : 0;
            Replay<M, V, E> replay = Replay.of(game, throughText(live));
            List<E> replayed = new ArrayList<>();
            while (!replay.isAtEnd()) {
                replayed.addAll(replay.advance());
            }
            assertEquals(seen, replayed, "the events of a replay, with seed " + seed);
            assertSamePoint(live, replay, seed);
        }
        assertNotEquals(0, moves, "no bot ever moved, so nothing was checked");
        assumeTrue(
                ended > 0,
                "none of " + seed + " games reached its end; raise mostTicks(), or add a better player to bots()");
    }

    void resumption() {
        for (int seed = 0; seed < SAMPLE; seed++) {
            // Games are stopped at points from the first tick to sixteen times the length of the opening.
            Match<M, V, E> first = partlyPlayed(seed, mostTicks << seed % 5);
            Match<M, V, E> resumed = Match.resume(game, throughText(first), MatchContext.TIMELESS);
            assertSamePoint(first, resumed, seed);
            if (!first.standing().isOver()) {
                resumed.resume();
                offerMove(resumed);
                resumed.runUntil(first.tick() + 1);
                assertTrue(
                        resumed.moveCount() > first.moveCount() || resumed.tick() > first.tick(),
                        "a resumed game stands still, with seed " + seed);
                assertSamePoint(resumed, Replay.finished(game, throughText(resumed)), seed);
            }
        }
    }

    void secrecy(Secrets<M> secrets) {
        int varied = 0;
        for (int seed = 0; seed < SAMPLE; seed++) {
            Match<M, V, E> match = partlyPlayed(seed, mostTicks);
            SavedGame saved = match.save();
            List<M> played = saved.moves().stream()
                    .map(logged -> match.setup().rules().parse(logged.move()))
                    .toList();
            String deal = secrets.vary(saved.deal(), played, new Dice(~seed));
            varied += deal.equals(saved.deal()) ? 0 : 1;
            Replay<M, V, E> one = Replay.of(game, saved);
            Replay<M, V, E> other = Replay.of(game, withDeal(saved, deal));
            assertEquals(one.view(), other.view(), "the first view gives away a secret");
            while (!one.isAtEnd()) {
                assertEquals(one.advance(), other.advance(), "an event gives away a secret");
                assertEquals(one.view(), other.view(), "a view gives away a secret");
            }
        }
        assertNotEquals(0, varied, "no deal was varied, so nothing was checked");
    }

    void load(OldSave old) {
        SavedGame saved = SaveFormat.read(old.text());
        assertEquals(game.id(), saved.gameId(), "the save is of another game");
        Replay<M, V, E> replay = Replay.finished(game, saved);
        List<Integer> scores = IntStream.range(0, replay.setup().players().size())
                .mapToObj(replay.standing()::score)
                .toList();
        assertEquals(old.scores(), scores, "an old save ends differently");
    }

    private Match<M, V, E> partlyPlayed(int seed, int longest) {
        Match<M, V, E> match = Match.start(withBots(seed), MatchContext.TIMELESS);
        match.runUntil(seed * longest / SAMPLE);
        return match;
    }

    private Setup<M, V, E> withBots(int seed) {
        Options options = allOptions.get(seed % allOptions.size());
        Setup<M, V, E> setup = Setup.seeded(game, options, seed, false);
        Pace usual = game.pace(options);
        Dice dice = new Dice(seed);
        List<Player> players = new ArrayList<>();
        for (int seat = 0; seat < setup.players().size(); seat++) {
            Pace quick = new Pace.AfterPause(setup.rules().tickLength().multipliedBy(1L + dice.nextInt(5)));
            players.add(
                    new Player.Computer(dice.pick(bots).orElseThrow(), usual instanceof Pace.Every ? usual : quick));
        }
        return setup.withPlayers(players);
    }

    private void offerMove(Match<M, V, E> match) {
        for (int seat = 0; seat < match.setup().players().size(); seat++) {
            List<M> moves = match.setup().rules().moves(match.view(), seat);
            if (!moves.isEmpty()) {
                match.submit(seat, moves.get(0));
                return;
            }
        }
    }

    private List<E> eventsOf(Match<M, V, E> match) {
        List<E> seen = new ArrayList<>();
        match.addListener(new MatchListener<>() {
            @Override
            public void happened(List<E> events) {
                seen.addAll(events);
            }
        });
        return seen;
    }

    private void assertSamePoint(Progress<M, V, E> expected, Progress<M, V, E> actual, int seed) {
        assertEquals(
                List.of(expected.tick(), expected.standing(), expected.view()),
                List.of(actual.tick(), actual.standing(), actual.view()),
                "a save leads to another point, with seed " + seed);
    }

    private static SavedGame throughText(Match<?, ?, ?> match) {
        return SaveFormat.read(SaveFormat.write(match.save()));
    }

    private static SavedGame withDeal(SavedGame saved, String deal) {
        return new SavedGame(
                saved.gameId(),
                saved.revision(),
                saved.playthrough(),
                saved.options(),
                deal,
                saved.moves(),
                saved.lastTick());
    }
}
