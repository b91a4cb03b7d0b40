package org.asobiba.akeome.preferences;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.asobiba.akeome.model.AkeomeEvent;
import org.asobiba.akeome.model.AkeomeMove;
import org.asobiba.akeome.model.AkeomeRules;
import org.asobiba.akeome.model.AkeomeView;
import org.asobiba.akeome.model.GreedyBot;
import org.asobiba.core.Bot;
import org.asobiba.core.Dice;
import org.asobiba.core.Game;
import org.asobiba.core.Pace;
import org.asobiba.core.Rules;
import org.asobiba.core.option.OptionSheet;
import org.asobiba.core.option.Options;
import org.asobiba.core.option.Picker;
import org.osgi.service.component.annotations.Component;

/** Offers Akeome to the platform. */
@Component(service = Game.class)
public final class AkeomeGame implements Game<AkeomeMove, AkeomeView, AkeomeEvent> {
    private static final String GREEDY = "greedy";

    /** The words for two and for three stars, by level. {@code docs/simulations.md} names the model players who set them. */
    private static final Map<String, List<Integer>> STAR_BOUNDS = Map.of(
            "gentle",
            List.of(6, 13),
            "easy",
            List.of(11, 42),
            "original",
            List.of(16, 31),
            "normal",
            List.of(17, 31),
            "hard",
            List.of(21, 34));

    @Override
    public String id() {
        return "akeome";
    }

    @Override
    public OptionSheet sheet() {
        return AkeomeOptions.SHEET;
    }

    @Override
    public Rules<?, AkeomeMove, AkeomeView, AkeomeEvent> rules(Options options) {
        return new AkeomeRules(AkeomeOptions.settings(options));
    }

    @Override
    public List<String> botNames() {
        return List.of(GREEDY);
    }

    @Override
    public Optional<Bot<AkeomeMove, AkeomeView, AkeomeEvent>> bot(String name, int seat, Options options, Dice dice) {
        return GREEDY.equals(name) ? Optional.of(new GreedyBot()) : Optional.empty();
    }

    /** About the pace of a practised person. */
    @Override
    public Pace pace(Options options) {
        return new Pace.Every(Duration.ofSeconds(5));
    }

    @Override
    public int stars(String level, int score, boolean won) {
        return 1
                + (int) STAR_BOUNDS.getOrDefault(level, List.of()).stream()
                        .filter(bound -> score >= bound)
                        .count();
    }

    @Override
    public List<Picker> pickers(Options options) {
        return List.of(AkeomePickers.letters(options), AkeomePickers.speed());
    }

    @Override
    public int place() {
        return 40;
    }
}
