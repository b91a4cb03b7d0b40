package org.asobiba.reversi.preferences;

import java.util.List;
import java.util.Map;
import org.asobiba.core.Game;
import org.asobiba.core.option.OptionSheet;
import org.asobiba.core.option.Options;
import org.asobiba.core.option.Picker;
import org.asobiba.core.option.Preset;
import org.asobiba.reversi.engine.bots.Strategy;

/** What both games declare alike. */
abstract class ReversiGame<M, V, E> implements Game<M, V, E> {
    private final String id;
    private final int place;
    private final OptionSheet sheet;
    private final Map<String, Integer> discsForThreeStars;

    /** The discs for three stars go by the level's key, and are 0 where any win will do. */
    ReversiGame(String id, int place, OptionSheet sheet, Map<String, Integer> discsForThreeStars) {
        this.id = id;
        this.place = place;
        this.sheet = sheet;
        this.discsForThreeStars = discsForThreeStars;
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public int place() {
        return place;
    }

    @Override
    public OptionSheet sheet() {
        return sheet;
    }

    /**
     * Finishing gives one star and winning two. The third takes a win by as much as a model player averages at that level.
     * {@code docs/simulations.md} names the players.
     */
    @Override
    public int stars(String level, int discs, boolean won) {
        if (!won) {
            return 1;
        }
        return discs >= discsForThreeStars.getOrDefault(level, Integer.MAX_VALUE) ? 3 : 2;
    }

    @Override
    public List<Picker> pickers(Options options) {
        return List.of(new Picker(
                ReversiOptions.MARKERS.key(),
                messages().text("picker.markers"),
                List.of(
                        new Picker.Item(messages().text("picker.markers.on"), Preset.of(ReversiOptions.MARKERS, true)),
                        new Picker.Item(
                                messages().text("picker.markers.off"), Preset.of(ReversiOptions.MARKERS, false)))));
    }

    @Override
    public List<String> botNames() {
        return Strategy.NAMES;
    }
}
