package org.asobiba.reversi.records;

import static org.asobiba.reversi.records.JsonRecords.items;
import static org.asobiba.reversi.records.JsonRecords.member;
import static org.asobiba.reversi.records.JsonRecords.text;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.asobiba.core.text.BadInput;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;

/**
 * Reads a game as Othello Quest's server gives it. Each of {@code position.moves} is a move {@code m}, which is a dash
 * for a pass, or the final status {@code s}. In a game with a random opening, {@code position.startPos} has its moves.
 */
final class QuestReader {
    private static final Pattern SQUARE = Pattern.compile("(?i)[a-h][1-8]");
    private static final Pattern OPENING = Pattern.compile("(?i)(?:[a-h][1-8]|[\\s,])*+");
    private static final Pattern FRACTION = Pattern.compile("\\.\\d*+");

    private QuestReader() {}

    static boolean recognises(JsonElement game) {
        JsonElement moves = member(member(game, "position"), "moves");
        return moves.isJsonArray() && moves.getAsJsonArray().asList().stream().allMatch(JsonElement::isJsonObject);
    }

    static void read(JsonElement json, Entries entries) {
        JsonElement position = member(json, "position");
        Replayer game = start(text(json, "gtype"), position);
        String status = text(json, "finalStatus");
        for (JsonElement turn : items(position, "moves")) {
            String move = text(turn, "m").strip();
            if (!text(turn, "s").isEmpty()) {
                status = text(turn, "s");
            }
            if (!move.isEmpty() || text(turn, "s").isEmpty()) {
                game.play("-".equals(move) ? "pass" : move);
            }
        }
        List<JsonElement> players = items(json, "players");
        JsonElement black = players.size() == 2 ? players.get(0) : new JsonObject();
        JsonElement white = players.size() == 2 ? players.get(1) : new JsonObject();
        Optional<Termination> termination = termination(
                status.toUpperCase(Locale.ROOT), game.position().passIfForced().toMove());
        entries.add(
                RecordFile.Format.QUEST,
                game,
                new RecordDetails(
                        name(black),
                        name(white),
                        "",
                        text(json, "created"),
                        "",
                        "",
                        rating(black),
                        rating(white),
                        termination));
    }

    private static Replayer start(String kind, JsonElement position) {
        if (!kind.isEmpty() && !kind.matches("(?is)(reversi|othello).*")) {
            return Replayer.unsupported("other-game", BadInput.excerpt(kind));
        }
        if (!text(position, "size").matches("|8")) {
            return Replayer.unsupported("board-size", BadInput.excerpt(text(position, "size")));
        }
        String opening = text(position, "startPos");
        if (!OPENING.matcher(opening).matches()) {
            return Replayer.damaged("bad-start");
        }
        Replayer game = new Replayer(Position.START);
        SQUARE.matcher(opening).results().forEach(move -> game.play(move.group()));
        return game;
    }

    /** A status such as {@code LOSE:RESIGN} speaks of the side to move. {@code SCORE:12} ends a game that was played out. */
    private static Optional<Termination> termination(String status, DiscColour mover) {
        if (!status.startsWith("LOSE:") && !status.startsWith("WIN:")) {
            return Optional.empty();
        }
        DiscColour loser = status.startsWith("LOSE:") ? mover : mover.opponent();
        if (status.contains("RESIGN")) {
            return Optional.of(Termination.resignation(loser));
        }
        return Optional.of(status.contains("TIME") ? Termination.time(loser) : Termination.forfeit(loser));
    }

    private static String name(JsonElement player) {
        return text(player, text(player, "name").isEmpty() ? "id" : "name");
    }

    /** The whole points that the player had before the game. */
    private static String rating(JsonElement player) {
        return FRACTION.matcher(text(player, "oldR")).replaceFirst("");
    }
}
