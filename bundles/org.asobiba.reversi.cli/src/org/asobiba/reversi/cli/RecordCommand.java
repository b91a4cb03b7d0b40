package org.asobiba.reversi.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.asobiba.core.text.BadInput;
import org.asobiba.reversi.records.RecordEntry;
import org.asobiba.reversi.records.RecordReader;
import picocli.CommandLine.Parameters;

/** A command that goes through the games of a file. */
abstract class RecordCommand extends PrintingCommand {
    @Parameters(paramLabel = "FILE")
    private Path file = Path.of("");

    final List<RecordEntry> entries() {
        return RecordReader.read(file).entries();
    }

    /** Names each skipped game, and each that is only partly read, on standard error. That is no failure, unless there is nothing but broken games. */
    final void forEachGame(List<RecordEntry> entries, Consumer<RecordEntry.Game> action) {
        boolean allBroken = entries.stream().allMatch(RecordCommand::isBroken);
        for (RecordEntry entry : entries) {
            if (entry instanceof RecordEntry.Game game && !out().checkError()) {
                game.problem().ifPresent(warning -> print(err(), warning.get()));
                action.accept(game);
            } else if (entry instanceof RecordEntry.Skipped skipped) {
                if (allBroken && entry == entries.get(entries.size() - 1)) {
                    throw new BadInput(skipped.message());
                }
                print(err(), skipped.message().get());
            }
        }
    }

    private static boolean isBroken(RecordEntry entry) {
        return entry instanceof RecordEntry.Skipped skipped && skipped.cause() != RecordEntry.Cause.UNSUPPORTED;
    }
}
