package org.asobiba.reversi.cli;

import java.util.Locale;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.records.RecordEntry;
import picocli.CommandLine.Command;

/** {@code asobiba reversi show FILE}. */
@Command(name = "show")
final class ShowCommand extends RecordCommand {
    @Override
    public void run() {
        forEachGame(entries(), game -> print(out(), line(game)));
    }

    private static String line(RecordEntry.Game game) {
        Position end = game.record().end();
        return String.join(
                "\t",
                Integer.toString(game.number()),
                Integer.toString(end.count(DiscColour.BLACK)),
                Integer.toString(end.count(DiscColour.WHITE)),
                game.details()
                        .termination()
                        .map(how -> how.text().in(Locale.ENGLISH))
                        .orElse(end.isOver() ? "over" : "unfinished"),
                game.details().black(),
                game.details().white());
    }
}
