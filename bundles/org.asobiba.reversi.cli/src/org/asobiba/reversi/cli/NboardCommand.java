package org.asobiba.reversi.cli;

import java.io.IOException;
import java.io.Reader;
import org.asobiba.core.Dice;
import org.asobiba.reversi.cli.nboard.NboardSession;
import org.asobiba.reversi.engine.Engine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code asobiba reversi nboard [--threads N] [--seed N] [--no-book]}. */
@Command(name = "nboard")
final class NboardCommand extends ProtocolCommand {
    @Option(names = "--threads", paramLabel = "N")
    private int threads = Engine.cores();

    @Override
    void serve(Reader in, Dice dice, boolean usesBook) throws IOException {
        new NboardSession(within("--threads", threads, 1, Engine.MAX_THREADS), usesBook, dice, out()).serve(in);
    }
}
