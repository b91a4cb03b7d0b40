package org.asobiba.app.tests.frame;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.atomic.AtomicInteger;
import org.asobiba.app.play.Navigator;
import org.asobiba.app.tests.App;
import org.asobiba.app.tests.InApp;
import org.asobiba.core.platform.DataFolder;
import org.asobiba.plugins.Plugins;
import org.asobiba.storage.Store;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Listener;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(InApp.class)
class WarmUpTest {
    @Test
    void aGameThatIsOnlyPointedAtIsOpenedUnseenAndLeavesNothing(App app) {
        // A tile warms its game up once, so this one is made anew.
        app.xdotool("mousemove 0 0");
        App.osgi(Plugins.class).setEnabled("akeome", false);
        app.await("the tile to go", () -> !App.wordsIn(app.shell()).contains("Akeome"));
        App.osgi(Plugins.class).setEnabled("akeome", true);
        Button tile = app.find(Button.class, button -> button.getText().equals("Akeome"));
        AtomicInteger unseenCanvases = new AtomicInteger();
        Listener counter = event -> {
            if (event.widget instanceof Canvas canvas
                    && canvas != canvas.getShell()
                    && !canvas.getShell().isVisible()) {
                unseenCanvases.incrementAndGet();
            }
        };
        app.run(() -> app.display().addFilter(SWT.Dispose, counter));
        try {
            Point at = app.get(() -> tile.toDisplay(30, 30));
            app.xdotool("mousemove " + at.x + " " + at.y + " mousemove_relative 2 2");
            app.await("the unseen board to come and go", () -> unseenCanvases.get() > 0);
        } finally {
            app.run(() -> app.display().removeFilter(SWT.Dispose, counter));
        }

        assertThat(app.get(app.service(Navigator.class)::openGames)).isEmpty();
        assertThat(app.get(app.display()::getActiveShell)).isSameAs(app.shell());
        assertThat(app.service(Store.class).saves().inProgress("akeome")).isEmpty();
        assertThat(DataFolder.path().resolve("cache/nobody")).doesNotExist();
    }
}
