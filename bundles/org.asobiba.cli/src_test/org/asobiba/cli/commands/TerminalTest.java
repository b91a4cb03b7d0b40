package org.asobiba.cli.commands;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.asobiba.cli.launch.WindowRequest;
import org.asobiba.cli.toy.Race;
import org.asobiba.core.option.Options;
import org.asobiba.storage.Language;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TerminalTest {
    private final Locale usual = Locale.getDefault(Locale.Category.DISPLAY);
    private final FakeProduct product = new FakeProduct();

    @TempDir
    Path folder;

    @BeforeEach
    void speakEnglish() {
        Language.ENGLISH.apply();
    }

    @AfterEach
    void speakAsBefore() {
        Locale.setDefault(Locale.Category.DISPLAY, usual);
    }

    private String output(String words, Object... more) {
        return run(0, words, more);
    }

    private String refusal(String words, Object... more) {
        String line = run(2, words, more);
        assertThat(line).hasLineCount(1).startsWith("asobiba: ");
        assertThat(product.shown).isEmpty();
        return line;
    }

    private String run(int exitCode, String words, Object... more) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        List<String> arguments = Stream.concat(
                        Stream.of(words.split(" ")).filter(word -> !word.isEmpty()),
                        Stream.of(more).map(Object::toString))
                .toList();
        int actual = new Terminal(product, new PrintWriter(out), new PrintWriter(err)).run(arguments);
        assertThat(actual).as(err.toString()).isEqualTo(exitCode);
        assertThat((exitCode == 0 ? err : out).toString()).isEmpty();
        return (exitCode == 0 ? out : err).toString().strip();
    }

    private Path aSave() {
        output("simulate race --players random,random --games 1 --save", folder);
        return folder.resolve("race-0001.asobiba");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            --fast                                     ; no flag “--fast”            ; asobiba --help
            simulat                                    ; “simulat” is neither        ; simulate, replay, people, statistics, dice
            race                                       ; is a game, not a command    ; asobiba play race
            chess                                      ; Chess                       ; switched off
            lost.asobiba                               ; There is no file            ; lost.asobiba
            play                                       ; GAME is missing             ; [--level LEVEL]
            play go                                    ; no game “go”                ; The games are race
            play chess                                 ; Chess                       ; switched off
            play race now                              ; “now” is not expected       ; asobiba play GAME
            play race --level                          ; --level LEVEL is missing    ; asobiba play GAME
            play race --level epic                     ; no level “epic”             ; short, long
            play race --seed 1 --seed 2                ; --seed is given twice       ; [--seed N]
            play race --seed 1e3                       ; --seed: “1e3”               ; a whole number
            play race --set length                     ; “length”                    ; KEY=VALUE
            play race --set size=3                     ; no option “size”            ; length, lanes, name
            play race --set length=21                  ; length: “21”                ; from 1 to 20
            play race --set lanes=4                    ; lanes:                      ; No more than the length
            simulate race                              ; --players                   ; is missing
            simulate race --plyers a,b                 ; no flag “--plyers”          ; --players A[,B...]
            simulate race --players random             ; not 1                       ; takes 2 players
            simulate race --players random,wise        ; no player “wise”            ; random, idle
            simulate race --players random@5,idle      ; “random@5”                  ; played by turns
            simulate race --players idle,idle --games 0; --games: “0”                ; from 1 to 10000000
            replay .                                   ; . is a folder               ; not a file
            dice                                       ; COMMAND is missing          ; asobiba dice roll
            dice toss                                  ; “toss” is not expected      ; asobiba dice roll
            dice roll many                             ; SIDES cannot be “many”      ; asobiba dice roll SIDES
            dice roll 0                                ; A die                       ; needs a side
            """)
    void badInputExitsTwoWithItsCauseAndWhatIsAllowed(String words, String cause, String allowed) {
        assertThat(refusal(words)).contains(cause, allowed);
    }

    @Test
    void oddArgumentsStayOnOneShortLine() {
        assertThat(refusal("play", "a\nb" + "c".repeat(500))).hasSizeLessThan(150);
        assertThat(refusal("replay", "a\u0000b")).contains("cannot be the name of a file");
        assertThat(refusal("play", "a".repeat(10_001))).contains("limit");
    }

    @Test
    void itSpeaksJapanese() {
        Language.JAPANESE.apply();
        assertThat(output("games")).isEqualTo("race  かけっこ：先にゴール");
        assertThat(refusal("games -x")).isEqualTo("asobiba: 「-x」というフラグはありません。使い方：asobiba games");
        assertThat(output("--help")).contains("使い方", "いろいろなサイコロ。");
    }

    @Test
    void optionsListsLevelsRangesAndDefaults() {
        assertThat(output("options RACE")).isEqualToNormalizingNewlines("""
                Levels (--level LEVEL):
                  short  Short (default)
                  long   Long: length=6

                Options (--set KEY=VALUE):
                  length  Length: a whole number from 1 to 20; default 3
                  lanes   Lanes: a whole number from 1 to 9; default 2
                  name    Name: one line of up to 10 characters; default empty

                Players for simulate: random, idle""");
    }

    @Test
    void simulateAlternatesWhoStartsAndIgnoresPreferences() {
        product.store.settings().setOptions(new Race(), Options.NONE.with(Race.LENGTH, 20));
        assertThat(output("simulate race --players random,random --games 4"))
                .isEqualTo(
                        "{'games':4,'stopped':0,'draws':0,'meanTicks':30.0,'meanTurns':3.0,'wins':[2,2],'meanScore':[1.5,1.5]}"
                                .replace('\'', '"'));
    }

    @Test
    void savedSimulationsReplayAndOverwriteNothing() {
        Path first = aSave();
        output("simulate race --players random,random --level long --games 1 --save", folder);
        assertThat(output("replay", first).replace('"', '\''))
                .isEqualTo(
                        "{'game':'race','level':'short','result':'won','winner':1,'scores':[2,1],'turns':3,'moves':3,'ticks':30}");
        assertThat(output("replay", folder.resolve("race-0002.asobiba"))).contains("long", "drawn");
        assertThat(refusal("simulate race --players idle,idle --save", first)).contains("is not a folder");
    }

    @ParameterizedTest
    @CsvSource({
        "game race, game go, 'game of “go”, whose plug-in is not installed'",
        "game race, game chess, Chess is switched off",
        "revision 1, revision 2, newer version of Race",
        "asobiba-save 1, asobiba-save 7, newer version of Asobiba",
        "20 2 step, 20 1 step, Move 2 (“step”) cannot be played. Not now.",
        "asobiba-save 1, hello, not a saved Asobiba game"
    })
    void aSaveThatCannotBePlayedSaysWhyBeforeAnyWindow(String sound, String faulty, String cause) throws IOException {
        Path file = aSave();
        Files.writeString(file, Files.readString(file).replace(sound, faulty));
        assertThat(refusal("", file)).contains(file.toString(), cause).isEqualTo(refusal("replay", file));
    }

    @Test
    void theWindowGetsCheckedRequestsAndFilesOfOtherKinds() throws IOException {
        Path save = aSave();
        Path other = Files.writeString(folder.resolve("record.txt"), "f5d6");
        product.store.settings().setOptions(new Race(), Options.NONE.with(Race.LENGTH, 9));
        output("");
        output("", save);
        output("", other);
        output("play race --seed -7 --set LANES=8");
        assertThat(product.shown)
                .containsExactly(
                        new WindowRequest.Home(),
                        new WindowRequest.OpenFile(save),
                        new WindowRequest.OpenFile(other),
                        new WindowRequest.Play("race", Optional.empty(), OptionalLong.of(-7), Map.of("lanes", "8")));
    }

    @Test
    void playCanGoOnWithTheGameInProgressButNotChangeIt() {
        run(0, "play race --continue");
        assertThat(run(2, "play race --continue --level long")).contains("--continue takes no --level");
        assertThat(product.shown).containsExactly(new WindowRequest.Continue("race", Optional.empty()));
    }

    @Test
    void withNoDisplayItNamesTheCommandsThatNeedNone() {
        product.display = false;
        assertThat(run(1, "play race"))
                .contains("no display", "games, options, simulate, replay, people, statistics, dice");
        assertThat(product.shown).isEmpty();
    }

    @Test
    void aPlugInsCommandIsMadeOnlyWhenNamed() {
        assertThat(output("--version")).isEqualTo("Asobiba 1.2.3");
        output("games --help");
        assertThat(product.subcommandsMade).isZero();
        assertThat(output("dice roll 1")).isEqualTo("1");
        assertThat(output("help dice roll")).contains("Usage: asobiba dice roll", "Roll one.", "Show this help.");
    }
}
