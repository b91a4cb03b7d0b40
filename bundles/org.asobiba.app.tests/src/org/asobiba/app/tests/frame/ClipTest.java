package org.asobiba.app.tests.frame;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicReference;
import org.asobiba.app.tests.App;
import org.asobiba.app.tests.InApp;
import org.asobiba.ui.draw.Drawing;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Tint;
import org.asobiba.ui.widgets.Widgets;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Shell;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(InApp.class)
class ClipTest {
    private static final Drawing RED = (surface, box) -> surface.fill(box, Tint.RED);

    @Test
    void aPictureThatIsHalfScrolledAwayStaysInsideItsPageWhenItClips(App app) {
        AtomicReference<Drawing> picture = new AtomicReference<>((surface, box) -> {});
        Shell shell = app.get(() -> new Shell(app.shell(), SWT.NO_TRIM));
        app.run(() -> {
            Composite page = new Composite(shell, SWT.NONE);
            page.setBounds(0, 100, 200, 100);
            Widgets.picture(page, (surface, box) -> picture.get().draw(surface, box))
                    .setBounds(0, -100, 200, 200);
            shell.setBounds(0, 0, 200, 200);
            shell.open();
        });
        byte[] empty = repainted(app, shell);
        picture.set(RED);
        byte[] unclipped = repainted(app, shell);
        picture.set((surface, box) -> surface.clipped(Shape.rounded(box, 0), () -> RED.draw(surface, box)));

        assertThat(Arrays.equals(unclipped, empty)).as("nothing is drawn").isFalse();
        assertThat(Arrays.equals(repainted(app, shell), unclipped))
                .as("the same pixels are red")
                .isTrue();
    }

    private static byte[] repainted(App app, Shell shell) {
        app.run(() -> shell.redraw(0, 0, 200, 200, true));
        return Screen.pixelsOf(app, shell);
    }
}
