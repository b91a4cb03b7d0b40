package org.asobiba.reversi.cli.nboard;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PipedReader;
import java.io.PipedWriter;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.asobiba.core.Dice;
import org.asobiba.reversi.model.board.DiscColour;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class NboardSessionTest {
    private static final String START = "BO[8 ---------------------------O*------*O--------------------------- *]";

    /** Black draws with h1, and loses by two with f1. */
    private static final String ENDING =
            "set game (;GM[Othello]BO[8 -*OOO-*-*-OOO**O**O**O***-**O*OO**-O**OO**OO**O******O**OO****** *]%s;)\n";

    /** Black has to pass, and White can play e3 or f6. */
    private static final String UP_TO_A_PASS =
            "set game (;GM[Othello]" + START + "B[D3]W[C3]B[B3]W[B2]B[F5]W[A3]B[A1]W[C1]%s;)\n";

    @Test
    void theSpecificationsExampleIsAnswered() {
        List<String> answers = talk(
                "nboard 2\nset game (;GM[Othello]PC[NBoard]DT[2014-02-21 20:52:27 GMT]PB[./mEdax]PW[chris]RE[?]TI[15:00]TY[8]"
                        + START
                        + "B[F5]W[F6]B[D3]W[C5]B[E6]W[F7]B[E7]W[F4];)\nset depth 6\nset contempt 0\nping 1\ngo\nlearn");
        assertThat(String.join("\n", answers))
                .matches(
                        "set myname Asobiba\nset myname Asobiba6\npong 1\nnodestats \\d+ [\\d.]+\n=== [A-H][1-8]/-?\\d+\\.\\d\\d/[\\d.]+\nlearned");
    }

    @Test
    void aHintEndsWithTheExactValuesOfTheBestMoves() {
        List<String> answers = talk(ENDING.formatted("") + "hint 2");
        assertThat(answers.get(answers.size() - 2)).matches("search H1(-..)+ 0\\.00 0 100%");
        assertThat(answers.get(answers.size() - 1)).matches("search ..(-..)+ -\\d+\\.00 0 100%");
    }

    @Test
    void aHintDeepensToTheSetDepthAndNoFurther() {
        assertThat(talk("set depth 3\nhint 1").stream()
                        .skip(1)
                        .map(line -> line.split(" ")[4])
                        .distinct())
                .containsExactly("1", "2", "3");
    }

    @Test
    void theBookAnswersInTheOpening() {
        assertThat(talk("move f5\nhint 1\ngo", true))
                .satisfiesExactly(
                        hint -> assertThat(hint).matches("book (D6|F6) \\S+ 0 \\d+"),
                        move -> assertThat(move).matches("=== (D6|F6)/.*"));
    }

    @Test
    void goDoesNotPlayItsMove() {
        assertThat(moves(ENDING.formatted("") + "go\ngo")).hasSize(2).allMatch(move -> move.startsWith("=== H1/0.00/"));
    }

    @Test
    void aPassMayBeAskedForSentOrLeftOut() {
        String depth = "set depth 1\n";
        assertThat(moves(depth + UP_TO_A_PASS.formatted("") + "go")).containsExactly("=== PA");
        assertThat(talk(depth + UP_TO_A_PASS.formatted("") + "hint 3"))
                .last()
                .asString()
                .matches("search PA-(E3|F6).*");
        assertThat(moves(depth + UP_TO_A_PASS.formatted("B[PA]") + "go\n" + UP_TO_A_PASS.formatted("")
                        + "move PA//0.1\ngo"))
                .hasSize(2)
                .allMatch(move -> move.matches("=== (E3|F6)/.*"));
        assertThat(NboardGame.of(UP_TO_A_PASS.formatted("")).after("e3"))
                .isEqualTo(NboardGame.of(UP_TO_A_PASS.formatted("B[PA]W[E3]")));
    }

    @Test
    void anAnalysisValuesEveryPositionForItsMover() {
        assertThat(talk(ENDING.formatted("B[F1]") + "analyze"))
                .satisfiesExactly(
                        after -> assertThat(after).matches("analysis 1 [1-9]\\d?\\.00"),
                        before -> assertThat(before).isEqualTo("analysis 0 0.00"));
        assertThat(talk("set depth 1\n" + UP_TO_A_PASS.formatted("W[E3]") + "analyze"))
                .element(1)
                .asString()
                .startsWith("analysis 10 ");
    }

    @Test
    void theClockIsWhatTheGameGivesLessWhatItsMovesTook() {
        NboardGame game =
                NboardGame.of("(;GM[Othello]TI[1:00:00/0:02/2:00]TW[30]" + START + "B[F5/1.5/1:10.5]W[D6//4];)");
        assertThat(game.clocks().get(DiscColour.BLACK).left()).isEqualTo(Duration.ofMillis(3_531_500));
        assertThat(game.after("C3")
                        .after("D3//6")
                        .clocks()
                        .get(DiscColour.WHITE)
                        .left())
                .isEqualTo(Duration.ofSeconds(20));
        assertThat(NboardGame.of("(;GM[Othello]TI[0:00]" + START + ";)").clocks())
                .isEmpty();
    }

    /** Neither search could end by itself. */
    @Test
    @Timeout(120)
    void aPingStopsASearchAndSoDoesTheClock() throws IOException, InterruptedException {
        BlockingQueue<String> lines = new LinkedBlockingQueue<>();
        PrintWriter out = new PrintWriter(new StringWriter() {
            @Override
            public void flush() {
                toString().lines().forEach(lines::add);
                getBuffer().setLength(0);
            }
        });
        try (PipedWriter gui = new PipedWriter();
                PipedReader in = new PipedReader(gui)) {
            CompletableFuture<Void> session = CompletableFuture.runAsync(() -> serve(in, out, false));
            gui.append("set depth 60\nhint 4\n").flush();
            awaitLine(lines, "search .* 4");
            gui.append("ping 7\nset game (;GM[Othello]TI[0:02]" + START + ";)\ngo\n")
                    .flush();
            awaitLine(lines, "pong 7");
            assertThat(awaitLine(lines, "=== .*")).noneMatch(line -> line.startsWith("search"));
            gui.append("quit\n").flush();
            session.join();
        }
    }

    @Test
    void aCommandThatCannotBeUsedSaysWhyAndChangesNothing() {
        List<String> answers = talk(ENDING.formatted("") + "move a8\nset depth x\nset game f5d6\n"
                + ENDING.formatted("B[A8]") + "x".repeat(30_000) + "\nfrobnicate 3\n\nset colour\ngo");
        assertThat(answers.subList(0, 5))
                .containsExactly(
                        "status Illegal move: a8",
                        "status depth needs a whole number from 1, not: x",
                        "status The game is not in GGF.",
                        "status Game 1: Only the starting position is read. Illegal move 1: Black cannot play a8, which already has a disc.",
                        "status The command is longer than 20000 characters.");
        assertThat(answers).hasSize(7).last().asString().startsWith("=== H1/");
    }

    @Property(tries = 15, seed = "8")
    void whateverIsSentEveryPingIsAnsweredAndEveryLineIsWellFormed(@ForAll long seed) {
        Random random = new Random(seed);
        List<String> commands = List.of(
                ENDING.formatted("B[F1]").strip(),
                UP_TO_A_PASS.formatted("TI[0:01/3]").strip(),
                "move f5/1/2",
                "move PA",
                "e3",
                "hint 3",
                "go",
                "analyze",
                "learn",
                "set depth 2",
                "nboard 2");
        StringBuilder input = new StringBuilder("set depth 1\n");
        int pings = 60;
        for (int ping = 0; ping < pings; ping++) {
            StringBuilder command = new StringBuilder(commands.get(random.nextInt(commands.size())));
            for (int slips = random.nextInt(3); slips > 0; slips--) {
                int at = random.nextInt(command.length());
                command.replace(
                        at, at + random.nextInt(2), String.valueOf("[]/;:-*O9 \0\u2028é".charAt(random.nextInt(13))));
            }
            input.append(command).append("\nping ").append(ping).append('\n');
        }
        List<String> answers = talk(input.toString());
        assertThat(answers)
                .filteredOn(line -> line.startsWith("pong"))
                .isEqualTo(IntStream.range(0, pings)
                        .mapToObj(ping -> "pong " + ping)
                        .toList());
        assertThat(answers)
                .allMatch(
                        line -> line.matches(
                                "(?s)pong \\d+|learned|set myname \\w+|status .*|nodestats \\d+ \\S+|=== \\S+|search \\S+ \\S+ 0 \\d+%?|analysis \\d+ \\S+"));
    }

    /** The lines up to the first that matches. */
    private static List<String> awaitLine(BlockingQueue<String> lines, String pattern) throws InterruptedException {
        List<String> passed = new ArrayList<>();
        for (String line = lines.take(); !line.matches(pattern); line = lines.take()) {
            passed.add(line);
        }
        return passed;
    }

    private static List<String> moves(String input) {
        return talk(input).stream().filter(line -> line.startsWith("===")).toList();
    }

    private static List<String> talk(String input) {
        return talk(input, false);
    }

    /** The answers, without those that only say that the engine is busy or idle. */
    private static List<String> talk(String input, boolean usesBook) {
        StringWriter out = new StringWriter();
        serve(new StringReader(input), new PrintWriter(out), usesBook);
        return out.toString()
                .lines()
                .filter(line -> !line.matches("status( Thinking| Analysing.*)?"))
                .toList();
    }

    private static void serve(Reader in, PrintWriter out, boolean usesBook) {
        try {
            new NboardSession(1, usesBook, new Dice(1), out).serve(in);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
