package org.asobiba.reversi.records;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;

/** Every way in which a game from the standard start is written as text. Those that we only read follow their programs' writers. */
enum WrittenForm {
    TRANSCRIPT(RecordFile.Format.TRANSCRIPT, RecordWriter::transcript),
    PGN(RecordFile.Format.PGN, RecordWriter::pgn),
    GGF(RecordFile.Format.GGF, RecordWriter::ggf),
    SGF(RecordFile.Format.SGF, game -> RecordWriter.sgf(GameTree.of(game))),
    EDAX_SGF(
            RecordFile.Format.SGF,
            game -> "(;FF[4]GM[2]AP[edax:4.6]\nPC[Edax]SZ[8]AB[e4][d5]AW[d4][e5]PL[B]\nRE[Void]\n"
                    + plies(game, "", ply -> (isBlack(ply) ? "B[" : "W[") + move(ply, "PA") + "];") + ")\n"),
    EDAX_TEXT(
            RecordFile.Format.POSITIONS,
            game -> game.start() + ";" + RecordWriter.transcript(game).toUpperCase(Locale.ROOT)),
    QUEST(
            RecordFile.Format.QUEST,
            game -> "{\"id\":\"c4e3x1b2\",\"gtype\":\"reversi\",\"position\":{\"moves\":["
                    + plies(game, ",", ply -> "{\"t\":9,\"m\":\"" + move(ply, "-") + "\"}") + "]}}"),
    EGAROUCID(RecordFile.Format.EGAROUCID, WrittenForm::egaroucid),
    SENSEI(
            RecordFile.Format.SENSEI,
            game -> RecordWriter.transcript(game)
                    + "\nRound: 1\nBlack: c4\nWhite: d3c5f6\nTournament: \nYear: 2020\nBlack disks: 0\nWhite disks: 64\nNotes: Not\nf5d6c3\n"),
    NUMBERED_DIAGRAM(RecordFile.Format.NUMBERED_DIAGRAM, game -> numbered(game, "%d |%s|", "|", "  ", "##", "()")),
    SAVE(
            RecordFile.Format.SAVE,
            game ->
                    "asobiba-save 1\ngame reversi-classic\nrevision 1\nid 00000000000000aa\noption opponent=person\ndeal standard\nmove 0 1 c4\nmove 0 1 take-back\n"
                            + plies(
                                    game,
                                    "",
                                    ply -> ply.square()
                                            .map(move -> "move 0 " + (isBlack(ply) ? 1 : 2) + " " + move + "\n")
                                            .orElse(""))
                            + "end 0\n");

    private final RecordFile.Format format;
    private final Function<GameRecord, String> writer;

    WrittenForm(RecordFile.Format format, Function<GameRecord, String> writer) {
        this.format = format;
        this.writer = writer;
    }

    RecordFile.Format format() {
        return format;
    }

    String of(GameRecord game) {
        return writer.apply(game);
    }

    /** A numbered diagram, whose rows are formatted from their numbers and their cells. */
    static String numbered(GameRecord game, String row, String separator, String empty, String black, String white) {
        StringBuilder diagram = new StringBuilder();
        for (int y = 0; y < Square.SIDE; y++) {
            List<String> cells = new ArrayList<>();
            for (int x = 0; x < Square.SIDE; x++) {
                int number = game.moves().indexOf(Square.at(x, y)) + 1;
                cells.add(
                        number > 0
                                ? "%2d".formatted(number)
                                : game.start()
                                        .at(Square.at(x, y))
                                        .map(disc -> disc == DiscColour.BLACK ? black : white)
                                        .orElse(empty));
            }
            diagram.append(row.formatted(y + 1, String.join(separator, cells))).append('\n');
        }
        return diagram.toString();
    }

    private static String egaroucid(GameRecord game) {
        StringBuilder json = new StringBuilder("{\"memo\":\"c3 was best\"");
        for (int played = 0; played <= game.moves().size(); played++) {
            Position position = new GameRecord(game.start(), game.moves().subList(0, played), RecordDetails.NONE)
                    .end()
                    .passIfForced();
            json.append(",\"%d\":{\"board_player\":%s,\"board_opponent\":%s,\"player\":%d,\"policy\":%d}"
                    .formatted(
                            64 - position.empties(),
                            Long.toUnsignedString(Long.reverse(position.own())),
                            Long.toUnsignedString(Long.reverse(position.other())),
                            position.toMove().ordinal(),
                            played == 0 ? -1 : 63 - game.moves().get(played - 1).index()));
        }
        return json + "}";
    }

    private static String plies(GameRecord game, String separator, Function<Ply, String> form) {
        return game.plies().stream().map(form).collect(Collectors.joining(separator));
    }

    private static boolean isBlack(Ply ply) {
        return ply.before().toMove() == DiscColour.BLACK;
    }

    private static String move(Ply ply, String pass) {
        return ply.square().map(Square::toString).orElse(pass);
    }
}
