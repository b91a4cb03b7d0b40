package org.asobiba.cli.launch;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Proxy;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.asobiba.cli.toy.Race;
import org.asobiba.core.Game;
import org.asobiba.core.option.Level;
import org.asobiba.core.option.Option;
import org.asobiba.core.option.OptionSheet;
import org.asobiba.core.option.Options;
import org.asobiba.core.option.Section;
import org.junit.jupiter.api.Test;

class WindowRequestTest {
    private static final Option<Integer> LOOK = Option.whole("look", 1, 1, 9).asHandicap();
    private static final OptionSheet SHEET = new OptionSheet(
            List.of(Section.of("all", Race.LENGTH, LOOK)),
            List.of(Level.named("short"), Level.named("long").with(Race.LENGTH, 6)),
            "short");

    @Test
    void playAtALevelKeepsThePlayersHandicap() {
        Race race = new Race();
        Game<?, ?, ?> game = (Game<?, ?, ?>) Proxy.newProxyInstance(
                Race.class.getClassLoader(),
                new Class<?>[] {Game.class},
                (proxy, method, arguments) ->
                        "sheet".equals(method.getName()) ? SHEET : method.invoke(race, arguments));
        Options options = new WindowRequest.Play("race", Optional.of("long"), OptionalLong.empty(), Map.of())
                .options(game, Options.NONE.with(LOOK, 5));
        assertThat(List.of(options.get(Race.LENGTH), options.get(LOOK))).containsExactly(6, 5);
    }
}
