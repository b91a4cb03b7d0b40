package org.asobiba.ui.frame;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.asobiba.core.text.Text;

/** Decides what is spoken of a game: what has happened, in order, and then the status if it is new. */
final class Narrator {
    private final Consumer<Runnable> later;
    private final Supplier<Text> status;
    private final Consumer<Text> voice;
    private final List<Text> lines = new ArrayList<>();
    private String lastStatus = "";
    private boolean due;

    /** It speaks later, so that the statuses that a game passes through within one move go unsaid. */
    Narrator(Consumer<Runnable> later, Supplier<Text> status, Consumer<Text> voice) {
        this.later = later;
        this.status = status;
        this.voice = voice;
    }

    void tell(Text line) {
        // A refusal is told by the frame, and once more if the board shows it as a notice.
        if (lines.stream().noneMatch(told -> told == line)) {
            lines.add(line);
        }
        statusMayHaveChanged();
    }

    /** Has the status spoken even if it is the same, for a player who has been away. */
    void repeatStatus() {
        lastStatus = "";
        statusMayHaveChanged();
    }

    void statusMayHaveChanged() {
        if (!due) {
            due = true;
            later.accept(this::speak);
        }
    }

    private void speak() {
        due = false;
        String now = status.get().get();
        if (!now.equals(lastStatus)) {
            lastStatus = now;
            lines.add(Text.of(now));
        }
        List.copyOf(lines).forEach(voice);
        lines.clear();
    }
}
