package org.asobiba.reversi.cli.nboard;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Reader;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.asobiba.core.Dice;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.cli.protocol.CommandReader;
import org.asobiba.reversi.model.board.Bitboards;

/**
 * Speaks version 2 of the NBoard protocol. As that asks, a line that is not understood is ignored. One that is understood
 * but cannot be used gets a {@code status} line, which is never translated.
 */
public final class NboardSession {
    /** The longest command that is read, in characters. */
    static final int LONGEST_COMMAND = 20_000;

    private static final int DEFAULT_DEPTH = 12;
    private static final int MAX_DEPTH = 60;

    /** A script's commands all arrive at once, so what is asked before the input ends still gets this long. */
    private static final Duration AFTER_LAST_LINE = Duration.ofSeconds(10);

    private static final Duration AFTER_QUIT = Duration.ofSeconds(1);
    private static final Pattern COMMAND = Pattern.compile("(?is)(?:set\\s++)?(\\S*+)\\s*+(.*+)");

    private final PrintWriter out;
    private final NboardEngine engine;
    private final AnswerQueue answers = new AnswerQueue();
    private NboardGame game = NboardGame.STANDARD;
    private int depth = DEFAULT_DEPTH;

    /** A session whose searches have so many threads. */
    public NboardSession(int threads, boolean usesBook, Dice dice, PrintWriter out) {
        this.out = out;
        engine = new NboardEngine(threads, usesBook, dice, this::print);
    }

    /** Answers commands until the GUI quits or goes away. */
    public void serve(Reader in) throws IOException {
        answers.add(cancelled -> engine.warmUp());
        CommandReader reader = new CommandReader(in, LONGEST_COMMAND, letter -> false);
        Duration patience = Duration.ZERO;
        try {
            Optional<String> line = reader.next();
            while (line.isPresent() && !"quit".equalsIgnoreCase(line.get().strip()) && !out.checkError()) {
                take(line.get());
                line = reader.next();
            }
            patience = line.isPresent() ? AFTER_QUIT : AFTER_LAST_LINE;
        } finally {
            answers.finish(patience);
        }
    }

    private void take(String line) {
        Matcher parts = COMMAND.matcher(line.strip());
        try {
            if (line.length() > LONGEST_COMMAND) {
                throw new BadInput(Text.of("The command is longer than " + LONGEST_COMMAND + " characters."));
            }
            if (parts.matches()) {
                run(parts.group(1).toLowerCase(Locale.ROOT), parts.group(2));
            }
        } catch (BadInput refused) {
            say("status " + refused.getMessage());
        }
    }

    /** Each search is given the game and the depth as they are now, since later commands may change them before it starts. */
    private void run(String name, String argument) {
        NboardGame now = game;
        int plies = depth;
        switch (name) {
            case "nboard" -> say("set myname Asobiba");
            case "depth" -> {
                depth = number(name, argument, MAX_DEPTH);
                say("set myname Asobiba" + depth);
            }
            case "game" -> game = NboardGame.of(argument);
            case "move" -> game = game.after(argument);
            case "hint" -> {
                int count = argument.isEmpty() ? 1 : number(name, argument, Bitboards.SQUARES);
                think("Analysing", cancelled -> engine.hint(now.position(), count, plies, cancelled));
            }
            case "go" -> think("Thinking", cancelled -> engine.go(now, plies, cancelled));
            case "analyze" -> think("Analysing the game", cancelled -> engine.analyse(now, plies, cancelled));
            case "ping" -> {
                answers.cancel();
                say(("pong " + BadInput.excerpt(argument)).strip());
            }
            // The book is fixed, and has no proven draws for a contempt to apply to.
            case "learn" -> say("learned");
            default -> {
                // Version 1 sends a move without the word "move".
                if (name.matches("(?s)([a-h][1-8]|pa)(/.*)?") && argument.isEmpty()) {
                    game = game.after(name);
                }
            }
        }
    }

    private void think(String status, Consumer<BooleanSupplier> search) {
        answers.add(cancelled -> {
            print("status " + status);
            search.accept(cancelled);
            print("status");
        });
    }

    private void say(String line) {
        answers.add(cancelled -> print(line));
    }

    private void print(String line) {
        out.print(line + '\n');
        // This flushes too. A GUI that has gone wants no more thinking.
        if (out.checkError()) {
            answers.cancel();
        }
    }

    /** A number above the most that makes sense counts as that. */
    private static int number(String name, String argument, int most) {
        if (!argument.matches("0*+[1-9]\\d{0,8}")) {
            throw new BadInput(Text.of(name + " needs a whole number from 1, not: " + BadInput.excerpt(argument)));
        }
        return Math.min(most, Integer.parseInt(argument));
    }
}
