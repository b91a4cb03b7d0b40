package org.asobiba.app.tests.measure;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.asobiba.app.tests.App;
import org.asobiba.app.tests.InApp;
import org.asobiba.ui.theme.Palette;
import org.asobiba.ui.theme.Theme;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.Rectangle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * Random use of the real window: half a minute here, and half an hour through {@code releng/measure soak}. Stalls are
 * always printed, but only the long run fails on them, since a test must not depend on the speed of its machine.
 */
@ExtendWith(InApp.class)
class SoakTest {
    private static final Optional<String> MINUTES = Optional.ofNullable(System.getenv("ASOBIBA_SOAK_MINUTES"));
    private static final Duration LENGTH =
            MINUTES.map(Long::parseLong).map(Duration::ofMinutes).orElse(Duration.ofSeconds(30));
    private static final int ROUNDS = MINUTES.isPresent() ? 6 : 2;
    /** Classes, fonts at new sizes and the statistics of finished games still arrive after the first round. */
    private static final int HEAP_SLACK_MEGABYTES = 12;

    /** Java and Equinox start a few threads of their own on first need. One left by each game would be dozens. */
    private static final int THREAD_SLACK = 2;

    @Test
    void randomUseLogsNoErrorAndLeavesNothingBehind(App app) {
        app.run(() -> app.display().setTracking(true));
        Rectangle bounds = app.get(app.shell()::getBounds);
        Monkey monkey = new Monkey(app, 1);
        List<Counts> counts = new ArrayList<>();
        List<String> stalls = new ArrayList<>();
        try {
            for (int round = 0; round < ROUNDS; round++) {
                stalls.addAll(playRound(app, monkey));
                app.reset();
                app.run(() -> app.shell().setBounds(bounds));
                counts.add(Counts.of(app));
                System.out.println("measured: " + counts.get(round));
                assertThat(app.takeErrors()).isEmpty();
            }
        } finally {
            app.run(() -> app.display().setTracking(false));
        }
        Counts first = counts.get(0);
        Counts last = counts.get(ROUNDS - 1);
        assertThat(last.heapMegabytes()).isLessThanOrEqualTo(first.heapMegabytes() + HEAP_SLACK_MEGABYTES);
        assertThat(last.threads()).isLessThanOrEqualTo(first.threads() + THREAD_SLACK);
        assertThat(last.resources()).isLessThanOrEqualTo(first.resources());
        assertThat(last.fonts()).isLessThan(Counts.MAX_FONTS);
        MINUTES.ifPresent(longRun -> assertThat(stalls).as("stalls").isEmpty());
    }

    private static List<String> playRound(App app, Monkey monkey) {
        try (Heartbeat heartbeat = new Heartbeat(app, monkey::lastAct)) {
            long end = System.nanoTime() + LENGTH.dividedBy(ROUNDS).toNanos();
            int acts = 0;
            for (; System.nanoTime() - end < 0; acts++) {
                monkey.act();
            }
            System.out.println("measured: " + acts + " acts, longest wait " + heartbeat.longestMillis() + " ms, stalls "
                    + heartbeat.stalls());
            return heartbeat.stalls();
        }
    }

    /**
     * What is in use on an idle Home.
     *
     * @param resources SWT's images, paths and the like; not fonts, which are kept by size
     */
    private record Counts(long heapMegabytes, long threads, long resources, long fonts) {
        static final int MAX_FONTS = 200;

        static Counts of(App app) {
            // Lets idle workers end, and has Home drop the pictures that it keeps for other window sizes.
            App.sleep(Duration.ofMillis(2500));
            app.run(() -> Theme.of(app.display()).change(Palette.LIGHT, false));
            App.sleep(Duration.ofMillis(500));
            // The serial collector leaves some garbage in place in three of every four collections.
            IntStream.range(0, 4).forEach(collection -> System.gc());
            Runtime runtime = Runtime.getRuntime();
            List<Object> objects = app.get(() -> List.of(app.display().getDeviceData().objects));
            long fonts = objects.stream().filter(Font.class::isInstance).count();
            long threads = Thread.getAllStackTraces().keySet().stream()
                    .filter(thread ->
                            !thread.getName().matches("ForkJoinPool.*|Worker-.*|process reaper.*|SCR Component.*"))
                    .count();
            return new Counts(
                    (runtime.totalMemory() - runtime.freeMemory()) >> 20, threads, objects.size() - fonts, fonts);
        }
    }
}
