package org.asobiba.reversi.preferences;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.asobiba.core.Game;
import org.asobiba.core.Player;
import org.asobiba.core.match.Simulation;
import org.asobiba.core.match.Summary;
import org.asobiba.core.option.Options;
import org.asobiba.core.text.BadInput;
import org.asobiba.reversi.model.board.DiscColour;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlayersTest {
    private static final RealtimeGame REALTIME = new RealtimeGame();
    private static final ClassicGame CLASSIC = new ClassicGame();

    @Test
    void quickRandomClicksWinAMinorityOfGamesOnEasy() {
        assertThat(wins(REALTIME, Options.NONE, 2000, "random@300", "table@2000"))
                .isBetween(400, 800);
    }

    @Test
    void withoutTheLastDiscRuleTheyWinEveryGame() {
        Options original = Options.NONE.with(ReversiOptions.PROTECT_LAST_DISC, false);
        assertThat(wins(REALTIME, original, 2000, "random@300", "table@2000")).isEqualTo(2000);
    }

    @Test
    void expertBeatsTheTablePlayerAtTheSamePaceEvenWhenItMovesSecond() {
        assertThat(wins(REALTIME, Options.NONE, 10, "table@500", "expert@500")).isLessThan(2);
    }

    @Test
    void aLevelPlaysTheClassicGameAndBeatsChance() {
        assertThat(wins(CLASSIC, Options.NONE, 10, "level:4", "random")).isGreaterThan(8);
    }

    @ParameterizedTest
    @ValueSource(strings = {"level:0", "level:10", "level:", "level:two"})
    void aLevelThatDoesNotExistIsRefusedWithThePlayersThatDo(String name) {
        assertThatThrownBy(() -> wins(CLASSIC, Options.NONE, 1, name, "random"))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("level:N");
    }

    @Test
    void theComputerTakesTheColourThatThePersonLeaves() {
        List<Player> players = CLASSIC.players(Options.NONE.with(ReversiOptions.COLOUR, DiscColour.WHITE));
        assertThat(players).containsExactly(new Player.Computer("level:2", CLASSIC.pace(Options.NONE)), Player.PERSON);
    }

    private static int wins(Game<?, ?, ?> game, Options options, int games, String... players) {
        Summary summary = new Simulation<>(game, options, List.of(players)).run(games, 1, match -> {});
        assertThat(summary.stopped()).isZero();
        return summary.wins().get(0);
    }
}
