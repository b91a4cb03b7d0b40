package org.asobiba.akeome.view;

import java.time.Duration;
import java.util.List;
import org.asobiba.akeome.model.AkeomeEvent;
import org.asobiba.akeome.model.AkeomeMove;
import org.asobiba.akeome.model.AkeomeRules;
import org.asobiba.akeome.model.AkeomeSettings;
import org.asobiba.akeome.model.AkeomeView;
import org.asobiba.akeome.model.Word;
import org.asobiba.core.Player;
import org.asobiba.testkit.view.FakeTable;

/** Tables for tests. */
final class Wells {
    static final Duration TICK = Duration.ofMillis(100);

    private Wells() {}

    /** The bottom rows of a well with no waves, as a deal writes them: 1 to 4 are あ, け, お and め. */
    static FakeTable<AkeomeMove, AkeomeView, AkeomeEvent> of(String... rows) {
        AkeomeRules rules = new AkeomeRules(new AkeomeSettings(
                new AkeomeSettings.Size(8, 10),
                TICK,
                new AkeomeSettings.Waves(21, 0, 0, 0),
                new AkeomeSettings.Celebration(10, 16, 3),
                50,
                new AkeomeSettings.Wording(Word.of("あけおめ"), Word.of("謹賀新年"))));
        return FakeTable.of(rules, "1 " + String.join("/", rows), List.of(Player.PERSON));
    }
}
