package org.asobiba.reversi.cli.gtp;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Reader;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.LongSupplier;
import org.asobiba.reversi.cli.protocol.CommandReader;

/** Reads commands line by line and frames the answers. No input ends it but {@code quit} and the end of the stream. */
public final class GtpSession {
    /** The longest command that is read, in characters. */
    static final int LONGEST_COMMAND = 1000;

    private final GtpCommands commands;

    /** A session in which this player makes the moves. */
    public GtpSession(String version, GtpPlayer player) {
        this(version, player, System::nanoTime);
    }

    GtpSession(String version, GtpPlayer player, LongSupplier nanoTime) {
        commands = new GtpCommands(version, player, new GtpClocks(nanoTime));
    }

    /** Answers commands until the controller quits or goes away. */
    public void serve(Reader in, PrintWriter out) throws IOException {
        CommandReader reader = new CommandReader(in, LONGEST_COMMAND, letter -> letter == '#');
        Optional<String> line = reader.next();
        while (line.isPresent() && answer(line.get(), out) && !out.checkError()) {
            line = reader.next();
        }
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
