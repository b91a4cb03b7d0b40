package org.asobiba.concentration.preferences;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.asobiba.concentration.model.SeatSettings;
import org.asobiba.core.Pace;
import org.asobiba.core.Player;
import org.asobiba.core.option.Level;
import org.asobiba.core.option.OptionSheet;
import org.asobiba.core.option.Options;
import org.asobiba.core.option.Picker;
import org.asobiba.core.platform.OptionTexts;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the games declare for the screen on which players, deck, board and clock are chosen. */
class TableToSetTest {
    private final MemoryParty party = new MemoryParty();
    private final MemoryDuel duel = new MemoryDuel();

    private static Options choose(MemoryGame game, Options options, String row, int item) {
        Picker picker = game.pickers(options).stream()
                .filter(each -> each.key().equals(row))
                .findFirst()
                .orElseThrow();
        return OptionTexts.read(
                game.sheet(), options, picker.items().get(item).values().texts());
    }

    @ParameterizedTest
    @ValueSource(strings = {"duel", "party", "solo"})
    void everyItemGivesSoundOptionsFromEveryLevelAndIsThenTheOnlyOneChosen(String name) {
        MemoryGame game = OptionsTest.game(name);
        for (Level level : game.sheet().levels()) {
            Options before = game.sheet().atLevel(Options.NONE, level.key());
            for (Picker picker : game.pickers(before)) {
                for (Picker.Item item : picker.items()) {
                    Options after =
                            OptionTexts.read(game.sheet(), before, item.values().texts());
                    assertThat(game.players(after)).isEqualTo(game.players(before));
                    assertThat(game.pickers(after))
                            .filteredOn(row -> row.key().equals(picker.key()))
                            .flatExtracting(Picker::items)
                            .filteredOn(each -> OptionTexts.read(
                                            game.sheet(), after, each.values().texts())
                                    .equals(after))
                            .extracting(each -> each.label().get())
                            .containsExactly(item.label().get());
                    assertThat(item.label().in(Locale.JAPANESE))
                            .isNotEqualTo(item.label().in(Locale.ENGLISH));
                }
            }
        }
    }

    @Test
    void anotherBoardDropsOwnCharactersThatWouldNotFitIt() {
        MemorySolo solo = new MemorySolo();
        Options smaller = choose(solo, MemoryContract.set(solo, "characters=ABCDEFGH"), Pickers.BOARD, 0);
        assertThat(solo.sheet().levelOf(smaller)).isEqualTo("cards-4");
    }

    @Test
    void aSlowClockKeepsEachSeatsOwnLimitInProportion() {
        Options slow =
                choose(party, MemoryContract.set(party, "players=3 clock-ms-2=0 clock-ms-3=8000"), Pickers.CLOCK, 1);
        assertThat(party.settings(slow).seating().seats().stream().map(SeatSettings::limit))
                .containsExactly(
                        Optional.of(Duration.ofSeconds(10)), Optional.empty(), Optional.of(Duration.ofSeconds(16)));
        assertThat(party.sheet().stepOf(slow)).isEqualTo("timed");
    }

    @ParameterizedTest
    @ValueSource(strings = {"duel", "party", "solo"})
    void handicapsStayThroughEveryStep(String name) {
        MemoryGame game = OptionsTest.game(name);
        OptionSheet sheet = game.sheet();
        Options options = MemoryContract.set(game, "mismatch-ms=7000 preview-ms=4000");
        for (Level level : sheet.levels()) {
            options = sheet.atStep(options, level.key());
            assertThat(sheet.stepOf(options)).isEqualTo(level.key());
            assertThat(game.settings(options).timing().mismatch()).contains(Duration.ofSeconds(7));
            assertThat(game.settings(options).reveal().preview()).hasSeconds(4);
        }
    }

    @Test
    void thePartySeatsAnyTwoToFourAndTheFirstSeatStarts() {
        Options options = MemoryContract.set(party, "players=4 first=4 player-1=computer");
        for (Player computer : party.opponents(options)) {
            for (List<Player> players : List.of(
                    List.of(computer, Player.PERSON),
                    List.of(Player.PERSON, Player.PERSON, computer),
                    List.of(computer, Player.PERSON, computer, Player.PERSON))) {
                Options seated = party.withPlayers(players, options).orElseThrow();
                assertThat(party.players(seated)).isEqualTo(players);
                assertThat(party.settings(seated).seating().first()).isZero();
                assertThat(party.sheet().levelOf(seated)).isEqualTo("original");
            }
        }
    }

    @Test
    void thePartyRefusesATableThatItCannotPlay() {
        Pace pace = party.pace(Options.NONE);
        Player master = new Player.Computer("master", pace);
        assertThat(party.withPlayers(List.of(Player.PERSON, master), Options.NONE))
                .isPresent();
        assertThat(List.of(
                        List.of(Player.PERSON),
                        Collections.nCopies(5, Player.PERSON),
                        List.of(Player.PERSON, Player.PERSON, master),
                        List.of(Player.PERSON, new Player.Computer("random", pace))))
                .allMatch(players -> party.withPlayers(players, Options.NONE).isEmpty());
    }

    @Test
    void eachOpponentOfTheDuelLeadsToAStepThatSeatsIt() {
        Options options = duel.sheet().defaults();
        assertThat(duel.opponents(options))
                .extracting(Player.Computer::bot)
                .containsExactly(
                        "memory:0",
                        "memory:1",
                        "memory:2",
                        "memory:4",
                        "memory:6",
                        "memory:8",
                        "memory:12",
                        "memory:52",
                        "master");
        assertThat(duel.opponents(options).stream()
                        .map(computer -> duel.withPlayers(List.of(Player.PERSON, computer), options)
                                .orElseThrow())
                        .map(duel.sheet()::levelOf))
                .containsExactly("cards-4", "cards-8", "cards-24", "1", "2", "3", "4", "5", "master");
    }
}
