package org.asobiba.ui.frame;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.asobiba.core.text.Text;
import org.junit.jupiter.api.Test;

class NarratorTest {
    private final List<Runnable> due = new ArrayList<>();
    private String status = "Pick a card.";
    private final List<String> spoken = new ArrayList<>();
    private final Narrator narrator = new Narrator(due::add, () -> Text.of(status), line -> spoken.add(line.get()));

    @Test
    void eventsComeInOrderAndThenOnlyTheLastStatus() {
        narrator.tell(Text.of("A cat."));
        status = "Wait.";
        narrator.statusMayHaveChanged();
        narrator.tell(Text.of("A match!"));
        status = "Your turn.";

        assertThat(heard()).containsExactly("A cat.", "A match!", "Your turn.");
    }

    @Test
    void aStatusIsSpokenOnceUntilThePlayerComesBack() {
        narrator.statusMayHaveChanged();
        assertThat(heard()).containsExactly("Pick a card.");

        narrator.tell(Text.of("Not that one."));
        assertThat(heard()).containsExactly("Not that one.");

        narrator.repeatStatus();
        assertThat(heard()).containsExactly("Pick a card.");
    }

    private List<String> heard() {
        spoken.clear();
        due.forEach(Runnable::run);
        due.clear();
        return spoken;
    }
}
