package org.asobiba.reversi.records;

import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;

/** Writes a game in Portable Game Notation, with its comments and variations. */
final class PgnWriter {
    private static final int LINE_LENGTH = 79;

    private final StringBuilder text = new StringBuilder();
    private int lineStart;

    /** Whether White's move must repeat the number, as it does after anything but Black's move. */
    private boolean needsNumber = true;

    private PgnWriter() {}

    static String write(GameTree game) {
        PgnWriter writer = new PgnWriter();
        String result = result(game.mainLine());
        writer.comment(game.root().comment());
        writer.moves(game.start(), game.root(), game.start().toMove() == DiscColour.BLACK ? 0 : 1);
        writer.word(result);
        return tags(game, result) + '\n' + writer.text + "\n\n";
    }

    private static String tags(GameTree game, String result) {
        RecordDetails details = game.details();
        String date = details.date().isEmpty() ? "????" : details.date().replace('-', '.');
        return tag("Event", details.event())
                + tag("Site", details.site())
                + tag("Date", (date + ".??.??").substring(0, "yyyy.mm.dd".length()))
                + tag("Round", details.round())
                + tag("Black", details.black())
                + tag("White", details.white())
                + tag("Result", result)
                + (details.blackRating().isEmpty() ? "" : tag("BlackElo", details.blackRating()))
                + (details.whiteRating().isEmpty() ? "" : tag("WhiteElo", details.whiteRating()))
                + details.termination()
                        .map(how -> tag("Termination", name(how)))
                        .orElse("")
                + (game.start().equals(Position.START) ? "" : tag("SetUp", "1") + tag("FEN", Fen.format(game.start())));
    }

    private static String tag(String name, String value) {
        String escaped = value.isEmpty() ? "?" : value.replace("\\", "\\\\").replace("\"", "\\\"");
        return '[' + name + " \"" + escaped + "\"]\n";
    }

    private static String result(GameRecord game) {
        Position end = game.end();
        return game.details()
                .termination()
                .map(how -> how.winner()
                        .map(winner -> winner == DiscColour.BLACK ? "1-0" : "0-1")
                        .orElse("1/2-1/2"))
                .orElse(
                        end.isOver()
                                ? end.officialCount(DiscColour.BLACK) + "-" + end.officialCount(DiscColour.WHITE)
                                : "*");
    }

    private static String name(Termination how) {
        return switch (how) {
            case BLACK_RESIGNED, WHITE_RESIGNED -> "resignation";
            case BLACK_OUT_OF_TIME, WHITE_OUT_OF_TIME -> "time forfeit";
            case BLACK_FORFEITED, WHITE_FORFEITED -> "abandoned";
            case DRAW_AGREED -> "agreement";
        };
    }

    /** Writes all that follows a node. Plies count from 0 for Black's first move, and a pass is one. */
    private void moves(Position position, GameNode node, int ply) {
        if (node.branches().isEmpty()) {
            return;
        }
        if (position.mustPass()) {
            turn("--", ply);
            moves(position.pass(), node, ply + 1);
            return;
        }
        GameNode.Branch main = node.branches().get(0);
        move(main, ply);
        for (GameNode.Branch variation :
                node.branches().subList(1, node.branches().size())) {
            word("(");
            needsNumber = true;
            move(variation, ply);
            moves(position.play(variation.move()), variation.node(), ply + 1);
            text.append(')');
            needsNumber = true;
        }
        moves(position.play(main.move()), main.node(), ply + 1);
    }

    private void move(GameNode.Branch branch, int ply) {
        turn(branch.move() + branch.node().glyph().symbol(), ply);
        comment(branch.node().comment());
    }

    private void turn(String move, int ply) {
        boolean black = ply % 2 == 0;
        word(black || needsNumber ? (ply / 2 + 1) + (black ? ". " : "... ") + move : move);
        needsNumber = false;
    }

    /** Braces have no escape, so a comment that could end them, or pass for the next game's tag, is written after semicolons. */
    private void comment(String comment) {
        if (comment.contains("}") || comment.contains("\n[")) {
            comment.lines().forEach(line -> {
                word(';' + line);
                endLine();
            });
        } else if (!comment.isEmpty()) {
            word('{' + comment + '}');
        }
        needsNumber |= !comment.isEmpty();
    }

    private void word(String word) {
        if (text.length() > lineStart && text.charAt(text.length() - 1) != '(') {
            if (text.length() - lineStart + word.length() < LINE_LENGTH) {
                text.append(' ');
            } else {
                endLine();
            }
        }
        text.append(word);
    }

    private void endLine() {
        lineStart = text.append('\n').length();
    }
}
