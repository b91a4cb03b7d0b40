package org.asobiba.app.tests.frame;

import java.time.Duration;
import org.asobiba.app.tests.App;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Control;

/** Reads what is really on the display. */
final class Screen {
    private Screen() {}

    static byte[] pixelsOf(App app, Control control) {
        App.sleep(Duration.ofMillis(300));
        return app.get(() -> {
            Point corner = control.toDisplay(0, 0);
            Image image = new Image(app.display(), control.getSize().x, control.getSize().y);
            GC screen = new GC(app.display());
            try {
                screen.copyArea(image, corner.x, corner.y);
                return image.getImageData().data;
            } finally {
                screen.dispose();
                image.dispose();
            }
        });
    }
}
