package org.asobiba.reversi.cli.gtp;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Reader;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;

/** Reads commands line by line and frames the answers. No input ends it but {@code quit} and the end of the stream. */
public final class GtpSession {
    /** The longest command that is read, in characters. */
    static final int LONGEST_COMMAND = 1000;

    private static final char BYTE_ORDER_MARK = '\uFEFF';

    private final GtpCommands commands;

    /** A session in which this player gives a move, or none when it has to pass. */
    public GtpSession(String version, Function<Position, Optional<Square>> player) {
        commands = new GtpCommands(version, player);
    }

    /** Answers commands until the controller quits or goes away. */
    public void serve(Reader in, PrintWriter out) throws IOException {
        StringBuilder line = new StringBuilder();
        boolean goesOn = true;
        while (goesOn) {
            line.setLength(0);
            boolean more = readCommand(in, line);
            goesOn = answer(line.toString(), out) && more && !out.checkError();
        }
    }

    /** Reads a line without its comment and control characters, and says whether the stream goes on. */
    private static boolean readCommand(Reader in, StringBuilder line) throws IOException {
        boolean inComment = false;
        for (int c = in.read(); c != '\n'; c = in.read()) {
            if (c < 0) {
                return false;
            }
            inComment |= c == '#';
            boolean dropped = inComment || c == BYTE_ORDER_MARK || Character.isISOControl(c) && c != '\t';
            if (!dropped && line.length() <= LONGEST_COMMAND) {
                line.append((char) c);
            }
        }
        return true;
    }

    /** Answers one line, and says whether more are wanted. */
    private boolean answer(String line, PrintWriter out) {
        boolean tooLong = line.length() > LONGEST_COMMAND;
        if (line.isBlank() && !tooLong) {
            return true;
        }
        Deque<String> words =
                new ArrayDeque<>(List.of(line.strip().toLowerCase(Locale.ROOT).split("[ \t]+")));
        String id = words.getFirst().matches("\\d+") ? words.removeFirst() : "";
        String name = words.isEmpty() ? "" : words.removeFirst();
        try {
            if (tooLong) {
                throw new GtpFailure("command longer than " + LONGEST_COMMAND + " characters");
            }
            reply(out, "=" + id, commands.run(name, List.copyOf(words)));
            return !GtpCommands.QUIT.equals(name);
        } catch (GtpFailure failure) {
            reply(out, "?" + id, String.valueOf(failure.getMessage()));
            return true;
        }
    }

    private static void reply(PrintWriter out, String status, String text) {
        out.print(status + " " + text + "\n\n");
        out.flush();
    }
}
