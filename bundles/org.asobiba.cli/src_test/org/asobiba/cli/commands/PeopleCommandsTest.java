package org.asobiba.cli.commands;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.asobiba.cli.launch.WindowRequest;
import org.asobiba.cli.toy.Race;
import org.asobiba.core.Game;
import org.asobiba.core.Player;
import org.asobiba.core.Rules;
import org.asobiba.core.option.OptionSheet;
import org.asobiba.core.option.Options;
import org.asobiba.storage.Language;
import org.asobiba.storage.PersonId;
import org.asobiba.storage.Store;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code people}, {@code statistics} and {@code play --person}, each run on the data folder as a new process would. */
class PeopleCommandsTest {
    private final Locale usual = Locale.getDefault(Locale.Category.DISPLAY);
    private final FakeProduct product = new FakeProduct();

    @TempDir
    Path home;

    @BeforeEach
    void storeTwoResults() throws IOException {
        Language.ENGLISH.apply();
        Files.writeString(home.resolve("people.txt"), """
                asobiba-people 1
                person 00000001 blue drawing:unchosen regular
                person 0000000a pink drawing:cat child =はな
                end
                """);
        storeResult("00000001/games/race", "2027-01-02T09:00:00Z regular lost 7 short");
        storeResult("0000000a/games/chess", "2027-01-01T09:00:00Z assisted won 12 custom rows=8");
    }

    @AfterEach
    void speakAsBefore() {
        Locale.setDefault(Locale.Category.DISPLAY, usual);
    }

    @Test
    void peopleAreAddedRenamedRemovedAndRestoredAndTheWindowIsTold() {
        run(0, "people", "add", "Ken Sato");
        run(0, "people", "rename", "player 1", "Mum");
        run(0, "people", "remove", "=はな");
        assertThat(run(0, "people", "list").lines()).containsExactly("Mum", "Ken Sato");
        assertThat(run(0, "statistics")).contains("\"person\":\"Mum\"").doesNotContain("chess");
        run(0, "people", "restore", "=はな");
        assertThat(run(0, "statistics")).contains("chess");
        assertThat(product.told).hasSize(4).containsOnly(new WindowRequest.PeopleChanged());
    }

    @Test
    void aRefusalNamesItsCauseAndChangesNothing() {
        assertThat(run(2, "people", "add", "=はな")).contains("already someone");
        assertThat(run(2, "people", "rename", "Player 1", " ")).contains("give a name");
        assertThat(run(2, "people", "remove", "Ken")).contains("nobody called “Ken”", "Player 1, =はな");
        assertThat(run(2, "statistics", "--game", "go")).contains("no game “go”");
        assertThat(run(2, "play", "race", "--person", "Ken")).contains("nobody called");
        assertThat(product.told).isEmpty();
        assertThat(product.shown).isEmpty();
    }

    @Test
    void aChangeThatCannotBeWrittenIsNotCalledDone() throws IOException {
        Files.createDirectories(home.resolve("people.txt.tmp/in the way"));
        assertThat(run(2, "people", "add", "Ken")).contains("cannot be written");
        assertThat(run(0, "people")).doesNotContain("Ken");
    }

    @Test
    void statisticsAreEverybodysOldestFirstEvenOfAGameThatIsAway() {
        assertThat(run(0, "statistics")).isEqualToIgnoringNewLines("""
                [
                  {"person":"=はな","game":"chess","level":"custom","score":12,"verdict":"won","time":"2027-01-01T09:00:00Z"},
                  {"person":"Player 1","game":"race","level":"short","score":7,"verdict":"lost","time":"2027-01-02T09:00:00Z"}
                ]""");
        assertThat(run(0, "statistics", "--game", "Chess")).contains("はな").doesNotContain("race");
        assertThat(run(0, "statistics", "--person", "=はな", "--game", "race").strip())
                .isEqualTo("[]");
    }

    @Test
    void aResultHasNoLevelWhereThatMakesNoDifference() throws IOException {
        product.games = List.of(new SameAtEveryLevel());
        storeResult("00000001/games/same", "2027-01-02T09:00:00Z regular lost 7 short");
        assertThat(run(0, "statistics", "--game", "same")).contains("\"game\":\"same\",\"score\":7");
        assertThat(run(0, "statistics", "--game", "same", "--csv")).contains("Player 1,same,,7,lost");
    }

    @Test
    void csvGoesToAFileOrToStandardOutput() {
        String printed = run(0, "statistics", "--csv", "--person", "=はな");
        assertThat(printed)
                .startsWith("\uFEFFperson,game,level,score,verdict,time\r\n'=はな,chess,custom,12,won,20")
                .hasLineCount(2);
        Path file = home.resolve("results.csv");
        run(0, "statistics", "--person", "=はな", "--csv", file.toString());
        assertThat(file).usingCharset(StandardCharsets.UTF_8).hasContent(printed);
    }

    @Test
    void playTellsTheWindowWhoPlays() {
        run(0, "play", "race", "--person", "=はな");
        assertThat(product.shown)
                .containsExactly(new WindowRequest.Play("race", Optional.empty(), OptionalLong.empty(), Map.of())
                        .playedBy(new PersonId("0000000a")));
    }

    private void storeResult(String folder, String result) throws IOException {
        Files.writeString(
                Files.createDirectories(home.resolve("people").resolve(folder)).resolve("statistics.txt"),
                "asobiba-statistics 2\nresult 00000000000000a1 00000000000000d1 " + result + "\nend\n");
    }

    private String run(int exitCode, String... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        try (Store store = Store.peek(home)) {
            product.store = store;
            int actual = new Terminal(product, new PrintWriter(out), new PrintWriter(err)).run(List.of(arguments));
            assertThat(actual).as(err.toString()).isEqualTo(exitCode);
        }
        assertThat((exitCode == 0 ? err : out).toString()).isEmpty();
        return (exitCode == 0 ? out : err).toString();
    }

    private record SameAtEveryLevel() implements Game<String, Integer, String> {
        @Override
        public String id() {
            return "same";
        }

        @Override
        public OptionSheet sheet() {
            return new Race().sheet();
        }

        @Override
        public List<Player> players(Options options) {
            return new Race().players(options);
        }

        @Override
        public Rules<?, String, Integer, String> rules(Options options) {
            return new Race().rules(Options.NONE);
        }
    }
}
