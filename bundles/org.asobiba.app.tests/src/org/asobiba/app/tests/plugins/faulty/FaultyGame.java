package org.asobiba.app.tests.plugins.faulty;

import java.time.Duration;
import java.util.List;
import org.asobiba.core.Dice;
import org.asobiba.core.Game;
import org.asobiba.core.Outcome;
import org.asobiba.core.Rules;
import org.asobiba.core.Standing;
import org.asobiba.core.option.Level;
import org.asobiba.core.option.Option;
import org.asobiba.core.option.OptionSheet;
import org.asobiba.core.option.Options;
import org.asobiba.core.option.Section;
import org.asobiba.core.text.Text;

/** Counts clicks, for ever, unless its score is to fail. */
public final class FaultyGame implements Game<Integer, Integer, Integer>, Rules<Integer, Integer, Integer, Integer> {
    public FaultyGame() {
        Fault.GAME_COMPONENT.reach();
    }

    @Override
    public String id() {
        return "faulty";
    }

    @Override
    public OptionSheet sheet() {
        Option<Integer> wait = Option.whole("wait", 2, 1, 9)
                .onlyIf(options -> {
                    Fault.ONLY_IF.reach();
                    return true;
                })
                .inUnitsOf(options -> {
                    Fault.TIME_UNIT.reach();
                    return Duration.ofSeconds(1);
                });
        Option<Boolean> own = Option.toggle(Fault.LABEL.isArmed() ? "nameless" : "own", false);
        return new OptionSheet(List.of(Section.of("all", own, wait)), List.of(Level.named("only")), "only");
    }

    @Override
    public FaultyGame rules(Options options) {
        Fault.RULES.reach();
        return this;
    }

    @Override
    public Text describeScore(int score, Options options) {
        Fault.DESCRIBE_SCORE.reach();
        return Text.of(score);
    }

    @Override
    public String deal(Dice dice) {
        return "0";
    }

    @Override
    public Integer start(String deal) {
        return parse(deal);
    }

    @Override
    public Outcome<Integer, Integer> play(Integer clicks, int seat, Integer move) {
        Fault.MOVE.reach();
        return new Outcome.Step<>(clicks + 1, List.of(move));
    }

    @Override
    public Integer view(Integer clicks) {
        return clicks;
    }

    @Override
    public List<Integer> moves(Integer clicks, int seat) {
        return List.of(0);
    }

    @Override
    public Standing standing(Integer clicks) {
        return Fault.DESCRIBE_SCORE.isArmed() && clicks > 0
                ? Standing.ended(List.of(clicks))
                : Standing.playing(List.of(clicks));
    }

    @Override
    public String format(Integer move) {
        return move.toString();
    }

    @Override
    public Integer parse(String text) {
        return Integer.valueOf(text);
    }
}
