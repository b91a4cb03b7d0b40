package org.asobiba.akeome.view;

import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.theme.Theme;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.widgets.Display;

/** Prints what the balls say under this process's fonts. */
final class FontProbe {
    private FontProbe() {}

    public static void main(String[] arguments) {
        Display display = new Display();
        GC gc = new GC(new Image(display, 1, 1));
        Theme.of(display).draw(gc, new Box(0, 0, 1, 1), (surface, box) -> {
            BallFaces faces = BallFaces.usual(surface);
            new PrintWriter(System.out, true, StandardCharsets.UTF_8)
                    .println(BallFaces.spelled(faces.word()) + ", " + BallFaces.spelled(faces.answer()));
        });
        display.dispose();
    }
}
