package org.asobiba.core.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.function.Supplier;
import org.asobiba.core.Bot;
import org.asobiba.core.Pace;
import org.asobiba.core.Player;
import org.asobiba.core.option.Options;
import org.asobiba.core.save.SavedGame;
import org.asobiba.core.text.Text;
import org.junit.jupiter.api.Test;

/** A tick is 50 ms throughout. */
class MatchTest {
    private final Queue<Runnable> background = new ArrayDeque<>();
    private final Queue<Runnable> home = new ArrayDeque<>();
    private long nanos;
    private final MatchContext context = new MatchContext(() -> nanos, background::add, home::add);
    private Match<Integer, Race.Track, String> match;

    @Test
    void aMoveOutOfTurnIsRefusedAndNotLogged() {
        start(Race.byTurns(9), Player.PERSON);
        List<String> refusals = new ArrayList<>();
        match.addListener(new MatchListener<>() {
            @Override
            public void refused(int seat, Integer move, Text reason) {
                refusals.add(seat + " " + reason.get());
            }
        });
        match.submit(0, 2);
        match.submit(0, 1);
        assertThat(log()).containsExactly("0: 0+2");
        assertThat(refusals).containsExactly("0 Not now.");
    }

    @Test
    void noTimerIsNeededWhileAPersonThinksOrAfterTheEnd() {
        start(Race.byTurns(2), afterHalfASecond("random"));
        assertThat(match.untilNextChange()).isEmpty();
        match.submit(0, 2);
        assertThat(match.standing().winner()).hasValue(0);
        assertThat(match.untilNextChange()).isEmpty();
    }

    @Test
    void theComputerServesItsWholePauseHoweverLongThePersonTook() {
        start(Race.byTurns(9), afterHalfASecond("random"));
        nanos += Duration.ofMillis(60_030).toNanos();
        match.submit(0, 1);
        assertThat(match.untilNextChange()).contains(Duration.ofMillis(500));
        pass(499);
        assertThat(match.moveCount()).isEqualTo(1);
        assertThat(match.readiness(1)).isCloseTo(1, within(0.01));
        pass(1);
        assertThat(match.moveCount()).isEqualTo(2);
    }

    @Test
    void unevenWakeUpsDoNotDrift() {
        start(Race.inRealTime(9), Player.PERSON);
        for (int wakeUp = 0; wakeUp < 1000; wakeUp++) {
            pass(wakeUp % 2 == 0 ? 33 : 87);
        }
        assertThat(match.view().ticks()).isEqualTo(1200);
    }

    @Test
    void aRunOfTicksInWhichNothingHappensIsToldOnceAtItsEnd() {
        start(Race.inRealTime(9), Player.PERSON);
        List<Integer> toldAt = new ArrayList<>();
        match.addListener(new MatchListener<>() {
            @Override
            public void happened(List<String> events) {
                toldAt.add(match.tick());
            }
        });
        pass(200);
        assertThat(toldAt).containsExactly(4);
    }

    @Test
    void theClockDoesNotJumpAfterTheMachineSlept() {
        start(Race.inRealTime(9), Player.PERSON);
        pass(3_600_000);
        assertThat(match.tick()).isEqualTo(6);
        pass(50);
        assertThat(match.tick()).isEqualTo(7);
    }

    @Test
    void aPauseStopsTheClockAndAllInput() {
        start(Race.inRealTime(9), Player.PERSON);
        pass(70);
        match.submit(0, 1);
        match.pause();
        pass(5000);
        match.submit(1, 1);
        assertThat(match.untilNextChange()).isEmpty();
        match.resume();
        assertThat(match.untilNextChange()).contains(Duration.ofMillis(30));
        pass(30);
        assertThat(match.tick()).isEqualTo(2);
        assertThat(log()).isEmpty();
    }

    @Test
    void movesWithinOneTickAreJudgedInSeatOrder() {
        start(Race.inRealTime(2), Player.PERSON);
        match.submit(1, 2);
        match.submit(0, 1);
        match.submit(0, 2);
        assertThat(log()).isEmpty();
        pass(50);
        assertThat(log()).containsExactly("1: 0+1", "1: 0+2");
    }

    @Test
    void aSearchRunsInTheBackgroundAndReportsItsProgress() {
        start(Race.byTurns(9).withBot("deep", new Searcher()), afterHalfASecond("deep"));
        match.submit(0, 1);
        pass(500);
        background.remove().run();
        assertThat(match.thinking(1)).hasValue(0.5);
        home.remove().run();
        assertThat(log()).containsExactly("0: 0+1", "10: 1+2");
        assertThat(match.thinking(1)).isEmpty();
    }

    @Test
    void aSearchIsDroppedAndRepeatedWhenThePositionChanges() {
        Searcher bot = new Searcher();
        start(
                Race.inRealTime(9).withBot("deep", bot),
                new Player.Computer("deep", new Pace.Every(Duration.ofMillis(250))));
        pass(250);
        match.submit(0, 1);
        pass(50);
        finishSearches();
        pass(50);
        assertThat(bot.asked).containsExactly("[0, 0] cancelled", "[1, 0]");
        assertThat(log()).containsExactly("6: 0+1", "7: 1+2");
    }

    @Test
    void anAnswerThatWaitsForItsTickIsDroppedWhenAnotherMoveLandsFirst() {
        Searcher bot = new Searcher();
        start(
                Race.inRealTime(9).withBot("deep", bot),
                new Player.Computer("deep", new Pace.Every(Duration.ofMillis(250))));
        pass(250);
        finishSearches();
        match.submit(0, 1);
        pass(50);
        finishSearches();
        pass(50);
        assertThat(bot.asked).containsExactly("[0, 0]", "[1, 0]");
        assertThat(log()).containsExactly("6: 0+1", "7: 1+2");
    }

    @Test
    void aPauseDoesNotCostTheComputerAnAnswerThatWasWaitingForItsTick() {
        start(
                Race.inRealTime(9).withBot("deep", new Searcher()),
                new Player.Computer("deep", new Pace.Every(Duration.ofMillis(250))));
        pass(250);
        finishSearches();
        match.pause();
        match.resume();
        pass(50);
        finishSearches();
        pass(50);
        assertThat(log()).containsExactly("7: 1+2");
    }

    @Test
    void aSearchIsDroppedByAPauseAndRepeatedAfterIt() {
        Searcher bot = new Searcher();
        start(Race.byTurns(9).withBot("deep", bot), afterHalfASecond("deep"));
        match.submit(0, 1);
        pass(500);
        match.pause();
        finishSearches();
        match.resume();
        pass(50);
        finishSearches();
        assertThat(bot.asked).containsExactly("[1, 0] cancelled", "[1, 0]");
        assertThat(match.moveCount()).isEqualTo(2);
    }

    @Test
    void aSearchThatLetsItsChanceGoByIsAskedAgain() {
        Searcher bot = new Searcher();
        bot.answer = Optional::empty;
        start(Race.byTurns(9).withBot("deep", bot), afterHalfASecond("deep"));
        match.submit(0, 1);
        pass(500);
        finishSearches();
        assertThat(match.untilNextChange()).contains(Duration.ofMillis(500));
    }

    @Test
    void aSearchThatThrowsIsHeardOfOnTheMatchsThread() {
        Searcher bot = new Searcher();
        bot.answer = () -> {
            throw new ArithmeticException("lost");
        };
        start(Race.byTurns(9).withBot("deep", bot), afterHalfASecond("deep"));
        match.submit(0, 1);
        pass(500);
        assertThatThrownBy(this::finishSearches).hasRootCauseMessage("lost");
    }

    @Test
    void aResumedMatchIsPausedWhereItWas() {
        Race race = Race.inRealTime(9);
        start(race, Player.PERSON);
        match.submit(1, 2);
        pass(200);
        match = Match.resume(race, match.save(), context);
        pass(200);
        assertThat(match.view()).isEqualTo(new Race.Track(List.of(0, 2), 0, 4));
        match.resume();
        pass(50);
        assertThat(match.tick()).isEqualTo(5);
    }

    @Test
    void aMatchStopsAtTheMostMovesThatASaveHolds() {
        start(Race.byTurns(Race.ENDLESS), Player.PERSON);
        for (int move = 0; move <= SavedGame.MAX_MOVES; move++) {
            match.submit(move % 2, 1);
        }
        assertThat(match.moveCount()).isEqualTo(SavedGame.MAX_MOVES);
        assertThat(match.isAtLimit()).isTrue();
    }

    @Test
    void aMatchStopsAtTheMostTicksThatASaveHolds() {
        start(Race.byTurns(9), new Player.Computer("idle", new Pace.AfterPause(Duration.ofSeconds(7))));
        match.submit(0, 1);
        match.runUntil(Integer.MAX_VALUE);
        assertThat(match.tick()).isEqualTo(SavedGame.MAX_TICKS);
        assertThat(match.untilNextChange()).isEmpty();
    }

    private void start(Race race, Player second) {
        match = Match.start(
                Setup.seeded(race, Options.NONE, 1, false).withPlayers(List.of(Player.PERSON, second)), context);
    }

    private static Player afterHalfASecond(String bot) {
        return new Player.Computer(bot, new Pace.AfterPause(Duration.ofMillis(500)));
    }

    private void pass(long millis) {
        nanos += Duration.ofMillis(millis).toNanos();
        match.catchUp();
    }

    private void finishSearches() {
        while (!background.isEmpty()) {
            background.remove().run();
            home.remove().run();
        }
    }

    private List<String> log() {
        return match.save().moves().stream()
                .map(move -> move.tick() + ": " + move.seat() + "+" + move.move())
                .toList();
    }

    private static final class Searcher implements Bot<Integer, Race.Track, String> {
        final List<String> asked = new ArrayList<>();
        Supplier<Optional<Integer>> answer = () -> Optional.of(2);

        @Override
        public Optional<Integer> choose(Race.Track view, Thinking thinking) {
            asked.add(view.scores() + (thinking.isCancelled() ? " cancelled" : ""));
            thinking.progress(0.5);
            return answer.get();
        }

        @Override
        public boolean searches() {
            return true;
        }
    }
}
