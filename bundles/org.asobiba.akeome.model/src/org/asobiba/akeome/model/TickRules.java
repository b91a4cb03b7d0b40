package org.asobiba.akeome.model;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.asobiba.core.Dice;
import org.asobiba.core.Outcome;

/** Works out one tick, in the order wave, gold, trace, fall. */
final class TickRules {
    private final AkeomeSettings settings;
    private final Dice dice;
    private final List<AkeomeEvent> events = new ArrayList<>();
    private Well well;
    private Trace trace;
    private int years;
    private int arrived;
    private int untilWave;
    private int waveInterval;
    private int sinceWord;
    private int searching;

    TickRules(AkeomeState before) {
        AkeomeView view = before.view();
        settings = view.settings();
        dice = new Dice(before.dice());
        well = view.well();
        trace = view.trace();
        years = view.years();
        arrived = before.arrived();
        untilWave = view.timers().untilWave() - 1;
        waveInterval = view.timers().waveInterval();
        sinceWord = view.timers().sinceWord() + 1;
        searching = view.timers().searching();
    }

    Outcome.Step<AkeomeState, AkeomeEvent> run() {
        if (untilWave == 0 && well.isTopRowTaken()) {
            trace = Trace.NONE;
            events.add(new AkeomeEvent.Overflowed());
            return step(true);
        }
        if (untilWave == 0) {
            dropWave();
        }
        if (years > 0 && sinceWord == settings.celebration().sweepTick()) {
            sweep();
        }
        if (years > 0 && sinceWord == settings.celebration().vanishTick()) {
            vanish();
        }
        if (!trace.finished().isEmpty()) {
            trace.finished().forEach(this::turnGold);
            trace = new Trace(trace.linked(), List.of());
        }
        boolean wasSettled = well.isSettled();
        well = well.afterFall();
        boolean justSettled = well.isSettled() && !wasSettled;
        timeSearch(untilWave == waveInterval || justSettled);
        if (justSettled) {
            refillIfNoWord();
        }
        return step(false);
    }

    /** Brings the next wave forward when there is nothing to trace, unless that would push the pile to the top. */
    private void refillIfNoWord() {
        int refill = settings.waves().refill();
        if (refill == 0 || untilWave <= refill || well.isInDanger()) {
            return;
        }
        AkeomeView view = view(false);
        if (!view.isCelebrating() && view.landedWords().isEmpty()) {
            untilWave = refill;
        }
    }

    /** The hint's delay runs only once there is a word to find. Searching is slow, so it is done only when the pile changes. */
    private void timeSearch(boolean pileChanged) {
        if (searching > 0
                || pileChanged
                        && settings.hintTicks() > 0
                        && !view(false).landedWords().isEmpty()) {
            searching++;
        }
    }

    private void dropWave() {
        Word word = settings.word();
        List<Ball> wave = new ArrayList<>();
        for (int column = 0; column < settings.size().columns(); column++) {
            if (dice.nextInt(100) < settings.waves().density()) {
                arrived++;
                int letter = word.firstLike(dice.nextInt(word.length()));
                wave.add(new Ball(arrived, Ball.Kind.PLAIN, letter, new Place(column, 0), false));
            }
        }
        well = well.with(wave);
        waveInterval = settings.waves().intervalAfter(years);
        untilWave = waveInterval;
        events.add(new AkeomeEvent.WaveCame(List.copyOf(wave), well.isInDanger()));
    }

    private void sweep() {
        int firstRow = settings.size().rows() - settings.celebration().rows();
        List<Ball> swept = well.balls().stream()
                .filter(ball -> !ball.isGold() && ball.place().row() >= firstRow)
                .toList();
        if (swept.isEmpty()) {
            return;
        }
        well = well.with(swept.stream()
                .map(ball -> ball.turnedInto(Ball.Kind.BLESSING, 0))
                .toList());
        events.add(new AkeomeEvent.Swept(swept));
        List<List<Integer>> finished = new ArrayList<>(trace.finished());
        finished.removeIf(this::breaksOnGold);
        trace = new Trace(breaksOnGold(trace.linked()) ? List.of() : trace.linked(), finished);
    }

    private boolean breaksOnGold(List<Integer> ids) {
        List<Ball> balls = ids.stream().flatMap(id -> well.find(id).stream()).toList();
        boolean broken = balls.stream().anyMatch(Ball::isGold);
        if (broken) {
            events.add(new AkeomeEvent.Broke(balls));
        }
        return broken;
    }

    private void vanish() {
        List<Ball> gold = well.balls().stream().filter(Ball::isGold).toList();
        well = well.without(gold);
        events.add(new AkeomeEvent.Vanished(gold));
    }

    private void turnGold(List<Integer> word) {
        List<Ball> gold = IntStream.range(0, word.size())
                .mapToObj(
                        position -> well.find(word.get(position)).orElseThrow().turnedInto(Ball.Kind.ANSWER, position))
                .toList();
        well = well.with(gold);
        years++;
        sinceWord = 0;
        searching = 0;
        events.add(new AkeomeEvent.WordMade(gold, years));
    }

    private AkeomeView view(boolean over) {
        Timers timers = new Timers(untilWave, waveInterval, sinceWord, searching);
        return new AkeomeView(settings, well, trace, timers, years, over);
    }

    private Outcome.Step<AkeomeState, AkeomeEvent> step(boolean over) {
        return new Outcome.Step<>(new AkeomeState(view(over), dice.state(), arrived), events);
    }
}
