package org.asobiba.reversi.records;

import static org.asobiba.reversi.records.JsonRecords.member;
import static org.asobiba.reversi.records.JsonRecords.text;

import com.google.gson.JsonElement;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.asobiba.reversi.model.board.Bitboards;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;

/**
 * Reads a game as Egaroucid saves it: each position under its number of discs, as the bitboards of the mover and the
 * opponent, with the {@code policy} that led to it. Bit 63 is a1.
 */
final class EgaroucidReader {
    private EgaroucidReader() {}

    static boolean recognises(JsonElement game) {
        return IntStream.rangeClosed(0, Bitboards.SQUARES).anyMatch(discs -> has(game, discs));
    }

    /** Where the user edited the board, the numbers jump, and what follows is a game of its own. */
    static void read(JsonElement json, Entries entries) {
        RecordDetails details = new RecordDetails(
                text(json, "black_player"),
                text(json, "white_player"),
                "",
                text(json, "date").replace('_', '-'));
        List<Replayer> games = new ArrayList<>();
        for (int discs = 0; discs <= Bitboards.SQUARES; discs++) {
            JsonElement node = member(json, Integer.toString(discs));
            if (has(json, discs) && has(json, discs - 1)) {
                follow(games.get(games.size() - 1), node);
            } else if (has(json, discs)) {
                games.removeIf(game ->
                        game.isSound() && game.length() == 0 && game.position().equals(Position.START));
                Replayer game = position(node).map(Replayer::new).orElseGet(() -> Replayer.damaged("bad-start"));
                game.comment(text(json, "memo"));
                games.add(game);
            }
        }
        games.forEach(game -> entries.add(RecordFile.Format.EGAROUCID, game, details));
    }

    private static boolean has(JsonElement game, int discs) {
        return !text(member(game, Integer.toString(discs)), "board_player").isEmpty();
    }

    /** Plays the move that leads to a position, which must be the one that the file gives. */
    private static void follow(Replayer game, JsonElement node) {
        Position before = game.position().passIfForced();
        Optional<Position> stated = position(node);
        Optional<Square> move = stated.flatMap(after -> before.legalMoves().stream()
                .filter(square -> before.play(square).withTurn(after.toMove()).equals(after))
                .findFirst());
        String policy = text(node, "policy");
        Optional<Square> named = policy.matches("[1-5]?\\d|6[0-3]")
                ? Optional.of(Square.of(Bitboards.SQUARES - 1 - Integer.parseInt(policy)))
                : move;
        if (named.isPresent() && (named.equals(move) || !before.isLegal(named.get()))) {
            game.play(named.get());
        } else {
            game.damage(RecordTexts.of("board-edited"));
        }
    }

    private static Optional<Position> position(JsonElement node) {
        try {
            long own = Long.reverse(Long.parseUnsignedLong(text(node, "board_player")));
            long other = Long.reverse(Long.parseUnsignedLong(text(node, "board_opponent")));
            return switch ((own & other) == 0 ? text(node, "player") : "") {
                case "0" -> Optional.of(new Position(own, other, DiscColour.BLACK));
                case "1" -> Optional.of(new Position(other, own, DiscColour.WHITE));
                default -> Optional.empty();
            };
        } catch (NumberFormatException noBitboard) {
            return Optional.empty();
        }
    }
}
