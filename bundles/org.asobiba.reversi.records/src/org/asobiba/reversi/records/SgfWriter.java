package org.asobiba.reversi.records;

import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;

/** Writes a game in Smart Game Format, version 4, with its comments and variations. */
final class SgfWriter {
    private static final int MOVES_ON_A_LINE = 10;

    private final StringBuilder text = new StringBuilder("(;GM[2]FF[4]CA[UTF-8]SZ[8]");

    private SgfWriter() {}

    static String write(GameTree game) {
        SgfWriter writer = new SgfWriter();
        writer.details(game.mainLine());
        writer.start(game.start());
        writer.property("C", game.root().comment());
        writer.moves(game.start(), game.root(), 0);
        return writer.text + ")\n";
    }

    private void details(GameRecord game) {
        RecordDetails details = game.details();
        property("PB", details.black());
        property("BR", details.blackRating());
        property("PW", details.white());
        property("WR", details.whiteRating());
        property("EV", details.event());
        property("RO", details.round());
        property("PC", details.site());
        property("DT", details.date());
        property("RE", details.termination().map(SgfWriter::result).orElse(game.isOver() ? result(game.end()) : ""));
    }

    private static String result(Termination how) {
        return how.winner().map(winner -> letter(winner) + '+').orElse("")
                + switch (how) {
                    case BLACK_RESIGNED, WHITE_RESIGNED -> "Resign";
                    case BLACK_OUT_OF_TIME, WHITE_OUT_OF_TIME -> "Time";
                    case BLACK_FORFEITED, WHITE_FORFEITED -> "Forfeit";
                    case DRAW_AGREED -> "Draw";
                };
    }

    private static String result(Position end) {
        return end.leader()
                .map(winner -> letter(winner) + '+' + end.officialLead(winner))
                .orElse("0");
    }

    /** Even the standard start is spelt out, because some programs begin with an empty board. */
    private void start(Position start) {
        text.append('\n');
        squares("AB", start.black());
        squares("AW", start.white());
        squares("AE", (Position.START.black() | Position.START.white()) & ~(start.black() | start.white()));
        property("PL", letter(start.toMove()));
    }

    private void moves(Position position, GameNode node, int depth) {
        if (node.branches().isEmpty()) {
            return;
        }
        text.append(depth % MOVES_ON_A_LINE == 0 ? "\n" : "");
        if (position.mustPass()) {
            text.append(';').append(letter(position.toMove())).append("[]");
        }
        Position turn = position.passIfForced();
        boolean forks = node.branches().size() > 1;
        for (GameNode.Branch branch : node.branches()) {
            text.append(forks ? "\n(;" : ";");
            squares(letter(turn.toMove()), branch.move().bit());
            text.append(glyph(branch.node().glyph()));
            property("C", branch.node().comment());
            moves(turn.play(branch.move()), branch.node(), depth + 1);
            text.append(forks ? ")" : "");
        }
    }

    private static String glyph(MoveGlyph glyph) {
        return switch (glyph) {
            case NONE -> "";
            case GOOD -> "TE[1]";
            case BRILLIANT -> "TE[2]";
            case MISTAKE -> "BM[1]";
            case BLUNDER -> "BM[2]";
            case INTERESTING -> "IT[]";
            case DUBIOUS -> "DO[]";
        };
    }

    private void squares(String key, long squares) {
        text.append(squares == 0 ? "" : key);
        Square.in(squares)
                .forEach(square -> text.append('[')
                        .append((char) ('a' + square.column()))
                        .append((char) ('a' + square.row()))
                        .append(']'));
    }

    private void property(String key, String value) {
        if (!value.isEmpty()) {
            text.append(key)
                    .append('[')
                    .append(value.replace("\\", "\\\\").replace("]", "\\]"))
                    .append(']');
        }
    }

    private static String letter(DiscColour colour) {
        return colour == DiscColour.BLACK ? "B" : "W";
    }
}
