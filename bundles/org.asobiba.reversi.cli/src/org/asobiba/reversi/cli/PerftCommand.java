package org.asobiba.reversi.cli;

import org.asobiba.reversi.model.board.Perft;
import org.asobiba.reversi.model.board.Position;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code asobiba reversi perft N}. */
@Command(name = "perft")
final class PerftCommand extends PrintingCommand {
    /** Each ply takes about ten times as long as the one before, and this one takes hours. */
    private static final int MAX_PLIES = 16;

    @Parameters(paramLabel = "N")
    private int plies;

    @Override
    public void run() {
        print(out(), Long.toString(Perft.count(Position.START, within("N", plies, 0, MAX_PLIES))));
    }
}
