package org.asobiba.reversi.cli.gtp;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class GtpSessionTest {
    /** After these moves Black has to pass, and White can play e3 or f6. */
    private static final String UP_TO_A_PASS = plays("d3 c3 b3 b2 f5 a3 a1 c1");

    private static final String WIPE_OUT = plays("e6 f4 e3 f6 g5 d6 e7 f5 c5");

    @Test
    void answersCarryTheIdOfTheirCommand() {
        assertThat(talk("7 protocol_version\n8 frobnicate\nname"))
                .containsExactly("=7 2", "?8 unknown command", "= Asobiba");
    }

    @Test
    void commentsBlankLinesLetterCaseAndWindowsFilesAreAccepted() {
        assertThat(talk("\uFEFFboardsize 8\r\n\r\n# a note\r\n PLAY\tB  F5 # first\r\ngenmove White\r\n"))
                .containsExactly("= ", "= ", "= f4");
    }

    @Test
    void nothingIsReadAfterQuit() {
        assertThat(talk("quit\nname\n")).containsExactly("= ");
    }

    @Test
    void aPassMayBeSentAskedForOrLeftOut() {
        String board = last(UP_TO_A_PASS + "play w e3\nshowboard");

        assertThat(board).contains("3 O O O O O - - -");
        assertThat(last(UP_TO_A_PASS + "play b pass\nplay w e3\nshowboard")).isEqualTo(board);
        assertThat(last(UP_TO_A_PASS + "genmove b")).isEqualTo("= pass");
        assertThat(last(UP_TO_A_PASS + "genmove b\ngenmove w\nshowboard")).isEqualTo(board);
        assertThat(last(UP_TO_A_PASS + "genmove w\nshowboard")).isEqualTo(board);
    }

    @Test
    void undoTakesBackOneCommandAcrossAPass() {
        String before = last(plays("d3 c3 b3 b2 f5 a3 a1") + "showboard");

        assertThat(last(UP_TO_A_PASS + "play w e3\nundo\nundo\nshowboard")).isEqualTo(before);
        assertThat(last(UP_TO_A_PASS + "play b pass\nplay w e3\nundo\nundo\nundo\nshowboard"))
                .isEqualTo(before);
        assertThat(last(UP_TO_A_PASS + "play w e3\nundo\nplay b pass")).isEqualTo("= ");
    }

    @Test
    void atTheEndBothSidesPassAndTheGameCanBeScoredAndTakenBack() {
        assertThat(talk(WIPE_OUT + "genmove w\ngenmove b\nfinal_score\nundo\nundo\nundo\nfinal_score\nplay b c5"))
                .endsWith("= pass", "= pass", "= B+64", "= ", "= ", "= ", "? cannot score", "= ");
    }

    @Test
    void aRefusedCommandNamesItsCauseAndChangesNothing() {
        String refused = "play b a1\nplay b pass\ngenmove w\nplay b z9\nplay b\nundo\nboardsize 10\nset_game Go\n";

        assertThat(talk(refused + "x".repeat(5000) + "\nshowboard"))
                .containsExactly(
                        "? illegal move",
                        "? illegal move",
                        "? illegal move: the other side is to move",
                        "? syntax error",
                        "? syntax error",
                        "? cannot undo",
                        "? unacceptable size",
                        "? unsupported game",
                        "? command longer than 1000 characters",
                        last("showboard"));
    }

    @Test
    void everyListedCommandIsKnown() {
        assertThat(last("list_commands").substring(2).lines())
                .contains("genmove", "play", "undo", "quit")
                .allSatisfy(name -> assertThat(last("known_command " + name)).isEqualTo("= true"));
        assertThat(last("known_command fly")).isEqualTo("= false");
    }

    @Property(tries = 50, seed = "8")
    void anyLineGetsExactlyOneWellFormedAnswer(@ForAll long seed) {
        Random random = new Random(seed);
        List<String> starts = List.of(
                "genmove b",
                "genmove w",
                "play b",
                "play w",
                "undo",
                "komi",
                "boardsize",
                "showboard",
                "",
                "time_settings 0 8",
                "time_settings 8 0",
                "time_left b 0",
                "time_left w 999999999");
        List<String> ends =
                List.of("", "", "", "pass", "d3", "c4", "8", "99999999999999999999", "-1", "é", "\0", "\u3000");
        StringBuilder input = new StringBuilder();
        int lines = 200;
        for (int id = 0; id < lines; id++) {
            input.append(id).append(' ').append(starts.get(random.nextInt(starts.size())));
            input.append(' ').append(ends.get(random.nextInt(ends.size())));
            random.ints(random.nextInt(10) / 8 * 5, 11, 0x2100).forEach(input::appendCodePoint);
            input.append('\n');
        }

        List<String> answers = talk(input.toString());

        assertThat(answers).hasSize(lines);
        for (int id = 0; id < lines; id++) {
            assertThat(answers.get(id).substring(1)).startsWith(id + " ");
        }
    }

    private static String plays(String moves) {
        StringBuilder commands = new StringBuilder();
        String colour = "b";
        for (String move : moves.split(" ")) {
            commands.append("play ").append(colour).append(' ').append(move).append('\n');
            colour = "b".equals(colour) ? "w" : "b";
        }
        return commands.toString();
    }

    private static String last(String input) {
        List<String> answers = talk(input);
        return answers.get(answers.size() - 1);
    }

    private static List<String> talk(String input) {
        StringWriter out = new StringWriter();
        try {
            new GtpSession(
                            "1.0",
                            (position, time) -> position.legalMoves().stream().findFirst())
                    .serve(new StringReader(input), new PrintWriter(out));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return List.of(out.toString().split("\n\n"));
    }
}
