package org.asobiba.app.tests.measure;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.asobiba.app.GameRegistry;
import org.asobiba.app.InstalledGame;
import org.asobiba.app.play.Navigator;
import org.asobiba.app.tests.App;
import org.asobiba.app.tests.Autoplay;
import org.asobiba.app.tests.GameDriver;
import org.asobiba.app.tests.InApp;
import org.asobiba.core.Dice;
import org.asobiba.session.Phase;
import org.asobiba.session.Seat;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Widget;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Prints how quickly the real window paints and answers at 1920 × 1080. Run it with {@code releng/measure frames}. */
@ExtendWith(InApp.class)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class FrameBenchmark {
    private static final Duration WARM_UP = Duration.ofSeconds(3);
    private static final Duration PLAY = Duration.ofSeconds(20);
    private static final Duration BETWEEN_ACTS = Duration.ofMillis(60);

    /** Each game on its fullest board, with little waiting, so that something is always moving. */
    static Stream<String> busiest() {
        return Stream.of(
                "memory-duel level=5 computer-pause-ms=150 mismatch-ms=300",
                "memory-party level=hard mismatch-ms=300",
                "memory-solo level=hard",
                "akeome level=original wave-ticks=8",
                "reversi-realtime level=hard countdown=false",
                "reversi-classic level=2");
    }

    @BeforeEach
    void fillTheScreen(App app) {
        app.run(() -> app.shell().setBounds(0, 0, 1920, 1080));
        App.sleep(Duration.ofSeconds(1));
    }

    @Test
    @Order(1)
    void tileClickedToBoardPainted(App app) {
        for (String round : List.of("first", "again")) {
            for (InstalledGame installed : app.service(GameRegistry.class).games()) {
                AtomicLong clicked = new AtomicLong();
                Samples opening = new Samples();
                Listener watcher = event -> {
                    if (event.type == SWT.Selection) {
                        clicked.set(System.nanoTime());
                    } else if (isBoard(app, event.widget) && clicked.get() != 0) {
                        long start = clicked.getAndSet(0);
                        app.display().asyncExec(() -> opening.addSince(start));
                    }
                };
                app.run(() -> IntStream.of(SWT.Selection, SWT.Paint)
                        .forEach(type -> app.display().addFilter(type, watcher)));
                app.click(installed.name().get());
                app.await("the board or the table", () -> opening.count() > 0 || showsTable(app));
                if (opening.count() == 0) {
                    // A game that first asks who plays is timed from its Start.
                    app.click("Start");
                    app.await("the board", () -> opening.count() > 0);
                }
                app.run(() -> IntStream.of(SWT.Selection, SWT.Paint)
                        .forEach(type -> app.display().removeFilter(type, watcher)));
                report("open " + round, installed.id(), String.format(Locale.ROOT, "%.0f ms", opening.percentile(100)));
                app.keys("ctrl+w");
                App.sleep(Duration.ofMillis(700));
            }
        }
    }

    private static boolean showsTable(App app) {
        return Arrays.stream(app.display().getShells())
                .anyMatch(shell -> App.wordsIn(shell).contains("At the table"));
    }

    @Test
    @Order(2)
    void baselineOfACanvasThatOnlyFillsItself(App app) {
        Canvas bare = app.get(() -> {
            Shell shell = new Shell(app.shell(), SWT.NO_TRIM);
            Canvas canvas = new Canvas(shell, SWT.DOUBLE_BUFFERED | SWT.NO_BACKGROUND);
            canvas.addListener(SWT.Paint, event -> event.gc.fillRectangle(canvas.getClientArea()));
            canvas.addListener(SWT.MouseDown, event -> canvas.redraw());
            shell.setLayout(new FillLayout());
            shell.setBounds(0, 0, 1560, 970);
            shell.open();
            return canvas;
        });
        App.sleep(Duration.ofMillis(500));
        AtomicLong asked = new AtomicLong();
        try (PaintProbe probe = new PaintProbe(app, bare, asked::incrementAndGet)) {
            repeatFor(PLAY.dividedBy(2), () -> probe.click(() -> app.click(bare)));
            report("paint", "bare canvas", probe.paints());
            report("input", "bare canvas", probe.responses());
        }
    }

    @ParameterizedTest
    @MethodSource("busiest")
    @Order(3)
    void paintAndInput(String line, App app) {
        String[] words = line.split(" ");
        GameDriver game = app.play(words[0], 1, Arrays.copyOfRange(words, 1, words.length));
        Autoplay player = new Autoplay(game);
        Dice dice = new Dice(1);
        Consumer<PaintProbe> act = probe -> {
            if (game.standing().isOver()
                    && !app.get(() -> game.controller().frame().isAnimating())) {
                app.run(game.host()::newGame);
            }
            app.run(() -> game.host().live().orElseThrow().resume());
            for (String key : List.of("End", "Home")) {
                if (game.phase() == Phase.PLAYING) {
                    app.keys(key);
                }
            }
            probe.click(() -> {
                game.click(dice.nextInt(game.grid().cells()));
                App.sleep(BETWEEN_ACTS);
            });
            player.move();
        };
        Control board = game.controller().frame().board().control();
        LongSupplier moves = () -> game.save().moves().stream()
                .filter(move -> game.session().seats().get(move.seat()) instanceof Seat.Human)
                .count();
        try (PaintProbe probe = new PaintProbe(app, board, moves)) {
            repeatFor(WARM_UP, () -> act.accept(probe));
        }
        try (PaintProbe probe = new PaintProbe(app, board, moves)) {
            repeatFor(PLAY, () -> act.accept(probe));
            report("paint", words[0], probe.paints());
            report("input", words[0], probe.responses());
        }
    }

    private static boolean isBoard(App app, Widget widget) {
        return app.service(Navigator.class)
                .active()
                .filter(game -> game.host().session().isPresent())
                .filter(game -> game.frame().board().control() == widget)
                .isPresent();
    }

    private static void repeatFor(Duration length, Runnable act) {
        long end = System.nanoTime() + length.toNanos();
        while (System.nanoTime() - end < 0) {
            act.run();
            App.sleep(BETWEEN_ACTS);
        }
    }

    private static void report(String measure, String subject, Object figure) {
        System.out.printf(Locale.ROOT, "measured: %-11s %-21s %s%n", measure, subject, figure);
    }
}
