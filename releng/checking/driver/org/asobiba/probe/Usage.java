package org.asobiba.probe;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;

/** What the process has in use. */
final class Usage {
    /** The serial collector leaves some garbage in place in three of every four collections. */
    private static final int COLLECTIONS = 4;

    private Usage() {}

    static Map<String, Object> of(Display display) {
        for (int collection = 0; collection < COLLECTIONS; collection++) {
            System.gc();
        }
        Runtime runtime = Runtime.getRuntime();
        long heap = runtime.totalMemory() - runtime.freeMemory();
        List<String> threads = Thread.getAllStackTraces().keySet().stream()
                .map(Thread::getName)
                .toList();
        List<String> resources = display.syncCall(() -> Stream.of(display.getDeviceData().objects)
                .map(resource -> resource.getClass().getSimpleName())
                .toList());
        int widgets = display.syncCall(() -> count(display.getShells()));
        return Map.of("heap", heap, "threads", threads, "resources", resources, "widgets", widgets);
    }

    private static int count(Control[] controls) {
        return Stream.of(controls)
                .mapToInt(control -> 1 + (control instanceof Composite parent ? count(parent.getChildren()) : 0))
                .sum();
    }
}
