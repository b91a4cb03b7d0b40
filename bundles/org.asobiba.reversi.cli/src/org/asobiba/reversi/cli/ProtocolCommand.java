package org.asobiba.reversi.cli;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import org.asobiba.core.Dice;
import picocli.CommandLine.Option;

/** A command that speaks to another program on standard input and output. */
abstract class ProtocolCommand extends PrintingCommand {
    @Option(names = "--seed", paramLabel = "N")
    private long seed = System.nanoTime();

    @Option(names = "--no-book")
    private boolean withoutBook;

    @Override
    public final void run() {
        try {
            serve(
                    new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8)),
                    new Dice(seed),
                    !withoutBook);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    abstract void serve(Reader in, Dice dice, boolean usesBook) throws IOException;
}
