package org.asobiba.app.tests.frame;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import org.asobiba.app.tests.App;
import org.asobiba.app.tests.InApp;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Drawing;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Tint;
import org.asobiba.ui.theme.LivePicture;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Shell;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A board draws a shrunken sprite from a smaller copy, which must look like the sprite and lie where it would. */
@ExtendWith(InApp.class)
class MiniatureTest {
    private static final Box PLACE = new Box(31, 20, 141, 163);
    private static final Drawing CARD = (surface, box) -> {
        surface.fill(Shape.rounded(box.inset(8), 12), Tint.BLUE);
        surface.fill(Shape.oval(box.part(0.15, 0.15, 0.4, 0.4)), Tint.YELLOW);
    };

    @ParameterizedTest
    @CsvSource({"0.7, 1, 0", "0.3, 1.1, 0", "0.1, 1, 0", "0.4, 0.4, 25"})
    void itMatchesDrawingDirectly(double across, double down, double degrees, App app) {
        AtomicReference<Drawing> card = new AtomicReference<>(CARD);
        Shell shell = app.get(() -> new Shell(app.shell(), SWT.NO_TRIM));
        Drawing scene = (surface, box) -> {
            surface.fill(box, Tint.WHITE);
            surface.transformed(
                    PLACE.centre(), across, down, degrees, () -> card.get().draw(surface, PLACE));
        };
        LivePicture picture = app.get(() -> new LivePicture(shell, scene, Runnable::run));
        app.run(() -> {
            shell.setBounds(0, 0, 200, 200);
            shell.open();
        });
        byte[] direct = Screen.pixelsOf(app, shell);
        card.set((surface, box) -> surface.sprite(CARD, box, CARD));
        app.run(picture::restart);
        byte[] copied = Screen.pixelsOf(app, shell);

        assertThat(IntStream.range(0, direct.length)
                        .map(at -> direct[at])
                        .distinct()
                        .count())
                .as("shades")
                .isGreaterThan(20);
        // Edges are a little softer. One pixel out of place would differ by twice as much.
        assertThat(IntStream.range(0, direct.length)
                        .map(at -> Math.abs((direct[at] & 0xFF) - (copied[at] & 0xFF)))
                        .max()
                        .orElseThrow())
                .isLessThan(100);
    }
}
