package org.example.lightsout.preferences;

import java.util.List;
import org.asobiba.core.Game;
import org.asobiba.core.option.Level;
import org.asobiba.core.option.Option;
import org.asobiba.core.option.OptionSheet;
import org.asobiba.core.option.Options;
import org.asobiba.core.option.Section;
import org.example.lightsout.model.LightsOutRules;
import org.example.lightsout.model.LightsOutRules.State;
import org.osgi.service.component.annotations.Component;

/** The preference page, the level menu and {@code asobiba options} are all made from this. */
@Component
public final class LightsOut implements Game<Integer, State, Integer> {
    private static final Option<Integer> SIZE = Option.whole("size", 5, 3, 7);
    private static final Option<Integer> SCRAMBLE = Option.whole("scramble", 5, 1, 25);

    @Override
    public String id() {
        return "lights-out";
    }

    @Override
    public OptionSheet sheet() {
        Level easy = Level.named("easy").with(SIZE, 3).with(SCRAMBLE, 3);
        Level hard = Level.named("hard").with(SCRAMBLE, 12);
        List<Level> levels = List.of(easy, Level.named("normal"), hard);
        return new OptionSheet(List.of(Section.of("board", SIZE, SCRAMBLE)), levels, "normal");
    }

    @Override
    public LightsOutRules rules(Options options) {
        return new LightsOutRules(options.get(SIZE), options.get(SCRAMBLE));
    }

    @Override
    public boolean lowScoreIsBest() {
        return true;
    }
}
