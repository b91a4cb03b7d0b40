package org.asobiba.plugins.labelled;

import java.util.List;
import java.util.stream.Stream;
import org.asobiba.core.Game;
import org.asobiba.core.Rules;
import org.asobiba.core.option.Level;
import org.asobiba.core.option.Option;
import org.asobiba.core.option.OptionSheet;
import org.asobiba.core.option.Options;
import org.asobiba.core.option.Section;

/** A game with a toggle for each key. Its messages are complete for the id "spin" and no toggles. */
public record Top(String id, String... toggles) implements Game<String, String, String> {
    @Override
    public OptionSheet sheet() {
        Option<?>[] options =
                Stream.of(toggles).map(key -> Option.toggle(key, false)).toArray(Option<?>[]::new);
        return new OptionSheet(List.of(Section.of("all", options)), List.of(Level.named("easy")), "easy");
    }

    @Override
    public Rules<?, String, String, String> rules(Options options) {
        throw new UnsupportedOperationException("a top is never played");
    }
}
