package org.asobiba.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Shell;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

class FinalWriteTest {
    /** SWT on macOS needs the process's first thread, which a test does not have. */
    @Test
    @DisabledOnOs(OS.MAC)
    void theWriteComesAfterTheWindowsHaveGoneAndBeforeTheDisplayHas() {
        List<String> order = new CopyOnWriteArrayList<>();
        Display display = new Display();
        FinalWrite.before(display, () -> order.add("write"));
        new Shell(display).addListener(SWT.Dispose, event -> order.add("games saved"));

        display.dispose();

        assertThat(order).containsExactly("games saved", "write");
    }
}
