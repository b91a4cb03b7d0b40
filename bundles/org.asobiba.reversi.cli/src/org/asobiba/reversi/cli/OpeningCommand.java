package org.asobiba.reversi.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.asobiba.core.text.BadInput;
import org.asobiba.reversi.engine.MoveValue;
import org.asobiba.reversi.engine.OpeningBook;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.openings.Opening;
import org.asobiba.reversi.model.openings.Openings;
import org.asobiba.reversi.records.GameRecord;
import org.asobiba.reversi.study.library.TypedMoves;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code asobiba reversi opening MOVES}. */
@Command(name = "opening")
final class OpeningCommand extends PrintingCommand {
    @Parameters(paramLabel = "MOVES", arity = "0..*")
    private List<String> moves = new ArrayList<>();

    @Option(names = "--list")
    private boolean list;

    @Override
    public void run() {
        if (list && !moves.isEmpty()) {
            throw new BadInput(words("opening.list-and-moves"));
        }
        if (list) {
            Openings.all()
                    .forEach(opening -> print(
                            out(),
                            String.join(
                                    "\t",
                                    opening.id(),
                                    opening.transcript(),
                                    opening.name().get())));
        } else {
            describe(TypedMoves.parse(String.join(" ", moves)));
        }
    }

    private void describe(GameRecord game) {
        print(
                out(),
                Openings.of(game.start(), game.moves())
                        .map(Opening::name)
                        .orElse(words("opening.no-name"))
                        .get());
        Position position = game.end().passIfForced();
        List<MoveValue> book = OpeningBook.moves(position);
        for (MoveValue move : book) {
            String name = Openings.at(position.play(move.square()))
                    .map(next -> "\t" + next.name().get())
                    .orElse("");
            // Rounding first keeps a small loss from being printed as -0.0.
            print(
                    out(),
                    String.format(
                            Locale.ROOT, "%s\t%+.1f%s", move.square(), Math.round(10 * move.discs()) / 10.0, name));
        }
        if (book.isEmpty()) {
            print(err(), words("opening.out-of-book").get());
        }
    }
}
