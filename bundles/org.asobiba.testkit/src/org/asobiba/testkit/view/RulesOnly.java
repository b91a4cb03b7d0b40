package org.asobiba.testkit.view;

import java.util.List;
import org.asobiba.core.Game;
import org.asobiba.core.Player;
import org.asobiba.core.Rules;
import org.asobiba.core.option.Level;
import org.asobiba.core.option.OptionSheet;
import org.asobiba.core.option.Options;

/** Bare rules as a game, so that a match can run them. */
record RulesOnly<M, V, E>(Rules<?, M, V, E> rules, List<Player> seated) implements Game<M, V, E> {
    @Override
    public String id() {
        return "rules-only";
    }

    @Override
    public OptionSheet sheet() {
        return new OptionSheet(List.of(), List.of(Level.named("only")), "only");
    }

    @Override
    public Rules<?, M, V, E> rules(Options options) {
        return rules;
    }

    @Override
    public List<Player> players(Options options) {
        return seated.stream()
                .map(player -> player instanceof Player.Computer computer
                        ? new Player.Computer("idle", computer.pace())
                        : player)
                .toList();
    }
}
