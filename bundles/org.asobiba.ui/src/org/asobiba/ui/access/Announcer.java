package org.asobiba.ui.access;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.asobiba.core.text.Text;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Shell;

/**
 * Has screen readers speak, wherever the focus is. Lines from one turn of the event loop are spoken together, in order
 * and each once, after any change of focus that came with them. While no window has the focus, they wait.
 */
public final class Announcer {
    private static final String KEY = Announcer.class.getName();

    private final Display display;
    private final Set<Line> lines = new LinkedHashSet<>();

    private Announcer(Display display) {
        this.display = display;
        display.setData(KEY, this);
        display.addFilter(SWT.FocusIn, event -> speakLater());
    }

    public static Announcer of(Display display) {
        return display.getData(KEY) instanceof Announcer known ? known : new Announcer(display);
    }

    /** Speaks in whichever window has the focus. */
    public void say(Text words) {
        add(new Line(words.get().strip(), Optional.empty()));
    }

    /** Speaks once this window has the focus, as a dialog that is still opening soon will. */
    public void sayIn(Shell window, Text words) {
        add(new Line(words.get().strip(), Optional.of(window)));
    }

    private void add(Line line) {
        if (!line.words().isEmpty() && lines.add(line)) {
            speakLater();
        }
    }

    private void speakLater() {
        if (!lines.isEmpty()) {
            // Twice, since a board passes the focus on to its cell one turn after it gets it.
            display.asyncExec(() -> display.asyncExec(this::speak));
        }
    }

    private void speak() {
        lines.removeIf(line -> line.window().filter(Shell::isDisposed).isPresent());
        Control focus = display.getFocusControl();
        if (focus == null) {
            return;
        }
        List<Line> due = lines.stream()
                .filter(line -> line.window().orElse(focus.getShell()) == focus.getShell())
                .toList();
        if (!due.isEmpty()) {
            due.forEach(lines::remove);
            SpokenControl.of(focus)
                    .announce(Sentences.join(due.stream()
                            .filter(line -> due.stream().noneMatch(line::isPartOf))
                            .map(Line::words)
                            .toList()));
        }
    }

    private record Line(String words, Optional<Shell> window) {
        /** As a dialog's first hint is part of the whole text that is read when it opens. */
        boolean isPartOf(Line other) {
            return !other.words.equals(words) && other.words.lines().anyMatch(words::equals);
        }
    }
}
