package org.asobiba.concentration.preferences;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.asobiba.concentration.model.BoardSpec;
import org.asobiba.concentration.model.MemorySettings;
import org.asobiba.concentration.model.PlayerKind;
import org.asobiba.concentration.model.SeatSettings;
import org.asobiba.concentration.model.Seating;
import org.asobiba.core.Dice;
import org.asobiba.core.Pace;
import org.asobiba.core.Player;
import org.asobiba.core.option.BadOption;
import org.asobiba.core.option.Options;
import org.asobiba.core.text.BadInput;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OptionsTest {
    static MemoryGame game(String name) {
        return switch (name) {
            case "duel" -> new MemoryDuel();
            case "party" -> new MemoryParty();
            default -> new MemorySolo();
        };
    }

    private static MemorySettings settings(String name, String assignments) {
        return game(name).settings(MemoryContract.set(game(name), assignments));
    }

    private static MemorySettings atLevel(String name, String level) {
        return game(name).settings(game(name).sheet().atLevel(Options.NONE, level));
    }

    @ParameterizedTest
    @CsvSource({
        "duel, cards-4, 4, 2, 2, 3000, 0",
        "duel, beginner, 40, 10, 2, 500, 0",
        "duel, 1, 40, 10, 2, 500, 0",
        "party, easy, 12, 6, 2, 2000, 0",
        "party, original, 20, 10, 2, 2000, 0",
        "party, timed, 20, 10, 2, 2000, 5000",
        "party, hard, 40, 20, 2, 2000, 5000",
        "solo, easy, 12, 6, 2, 0, 0",
        "solo, original, 16, 8, 2, 0, 0",
        "solo, hard, 36, 18, 2, 0, 0",
        "solo, triples, 24, 8, 3, 0, 0"
    })
    void eachLevelHasItsBoardAndTimes(
            String name, String level, int cards, int faces, int matchSize, long mismatch, long limit) {
        MemorySettings settings = atLevel(name, level);
        BoardSpec board = settings.board();
        assertThat(List.of(board.cards(), board.faces(), board.matchSize())).containsExactly(cards, faces, matchSize);
        assertThat(settings.timing().mismatch().orElse(Duration.ZERO)).hasMillis(mismatch);
        assertThat(settings.seating().seats().get(0).limit().orElse(Duration.ZERO))
                .hasMillis(limit);
    }

    @ParameterizedTest
    @CsvSource({
        "beginner, memory:2",
        "1, memory:4",
        "2, memory:6",
        "3, memory:8",
        "4, memory:12",
        "5, memory:52",
        "master, master"
    })
    void eachLevelOfTheDuelSeatsItsComputerAfterThePerson(String level, String bot) {
        MemoryDuel duel = new MemoryDuel();
        assertThat(duel.players(duel.sheet().atLevel(Options.NONE, level)))
                .containsExactly(Player.PERSON, new Player.Computer(bot, new Pace.AfterPause(Duration.ofMillis(500))));
        assertThat(atLevel("duel", level).seating().first()).isZero();
    }

    @Test
    void aPartySeatsItsPlayersAsSet() {
        Seating seating = settings(
                        "party", "players=3 first=2 name-1=R&D player-3=computer memory-3=9 clock=on clock-ms-2=0")
                .seating();
        Optional<Duration> usual = Optional.of(Duration.ofSeconds(5));
        assertThat(seating.first()).isOne();
        assertThat(seating.seats())
                .containsExactly(
                        new SeatSettings(new PlayerKind.Person(), usual),
                        new SeatSettings(new PlayerKind.Person(), Optional.empty()),
                        new SeatSettings(new PlayerKind.Slots(9), usual));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "duel | rows=7 | rows | 7 × 8 makes 56 cards. A board needs 4 to 52.",
                "solo | rows=1 columns=2 | columns | 1 × 2 makes 2 cards. A board needs 4 to 52.",
                "duel | columns=7 | columns | a multiple of 4",
                "solo | match-size=3 | rows | a multiple of 3",
                "party | match-size=3 | copies | Use a multiple of 3.",
                "duel | master=on match-size=4 | master | two cards in a match",
                "party | players=3 player-2=master | player-2 | two players",
                "party | first=3 | first | Use 1 to 2.",
                "solo | characters=ABCDEFG | characters | 16 cards in matches of 2 need 8 characters, but the list has 7.",
                "solo | characters=ABCDEFGＡ | characters | “Ａ” is in the list twice"
            })
    void valuesThatDoNotGoTogetherAreExplainedAtTheirField(String name, String assignments, String key, String words) {
        assertThatThrownBy(() -> settings(name, assignments))
                .hasMessageContaining(words)
                .isInstanceOfSatisfying(
                        BadOption.class, bad -> assertThat(bad.key()).isEqualTo(key));
    }

    @ParameterizedTest
    @CsvSource({"duel, memory:53, 0 to 52", "duel, memory:, 0 to 52", "solo, master, two players"})
    void aPlayerThatCannotBeSeatedIsRefusedWithTheReason(String name, String bot, String words) {
        assertThatThrownBy(() -> game(name).bot(bot, 0, Options.NONE, new Dice(1)))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(words);
    }

    @ParameterizedTest
    @CsvSource({
        "duel, name=Aoi deck=crests pictures=Holiday",
        "party, name-1=Aoi name-2=Ren deck=letters pictures=Holiday",
        "solo, deck=numbers characters=ABCDEFGH pictures=Holiday"
    })
    void whatChangesOnlyTheLookLeavesTheRulesEqual(String name, String assignments) {
        MemoryGame game = game(name);
        assertThat(game.rules(MemoryContract.set(game, assignments)))
                .isEqualTo(game.rules(game.sheet().defaults()));
    }

    @Test
    void namesAndFacesLeaveTheLevelAsItIs() {
        MemoryDuel duel = new MemoryDuel();
        Options options = MemoryContract.set(duel, "name=Aoi deck=crests pictures=Holiday first=computer");
        assertThat(duel.sheet().levelOf(options)).isEqualTo("1");
    }
}
