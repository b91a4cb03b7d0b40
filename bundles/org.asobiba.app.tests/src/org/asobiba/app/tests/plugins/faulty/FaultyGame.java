package org.asobiba.app.tests.plugins.faulty;

import java.util.List;
import org.asobiba.core.Dice;
import org.asobiba.core.Game;
import org.asobiba.core.Outcome;
import org.asobiba.core.Rules;
import org.asobiba.core.Standing;
import org.asobiba.core.option.Level;
import org.asobiba.core.option.OptionSheet;
import org.asobiba.core.option.Options;

/** Counts clicks, for ever. */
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
        return new OptionSheet(List.of(), List.of(Level.named("only")), "only");
    }

    @Override
    public FaultyGame rules(Options options) {
        return this;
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
        return Standing.playing(List.of(clicks));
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
