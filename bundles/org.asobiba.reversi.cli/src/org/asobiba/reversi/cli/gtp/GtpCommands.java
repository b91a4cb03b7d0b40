package org.asobiba.reversi.cli.gtp;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;

/** What each command does and answers. */
final class GtpCommands {
    static final String QUIT = "quit";

    private static final String PASS = "pass";
    private static final String GAME = "Othello";
    private static final String SYNTAX_ERROR = "syntax error";

    private final GtpGame game = new GtpGame();
    private final Map<String, Command> commands = new TreeMap<>();
    private final GtpPlayer player;
    private final GtpClocks clocks;

    private record Command(int arguments, Function<List<String>, String> answer) {}

    GtpCommands(String version, GtpPlayer player, GtpClocks clocks) {
        this.player = player;
        this.clocks = clocks;
        query("protocol_version", 0, words -> "2");
        query("name", 0, words -> "Asobiba");
        query("version", 0, words -> version);
        query("known_command", 1, words -> String.valueOf(commands.containsKey(words.get(0))));
        query("list_commands", 0, words -> String.join("\n", commands.keySet()));
        query("list_games", 0, words -> GAME);
        query(QUIT, 0, words -> "");
        action("set_game", 1, words -> require(GAME.equalsIgnoreCase(words.get(0)), "unsupported game"));
        action("boardsize", 1, words -> setSize(words.get(0)));
        action("clear_board", 0, words -> clear());
        // Controllers made for Go always send a komi. It changes no best move, as the engine plays for discs.
        action("komi", 1, words -> require(words.get(0).matches("[-+]?\\d+(\\.\\d*)?"), SYNTAX_ERROR));
        action("play", 2, words -> game.play(colour(words.get(0)), move(words.get(1))));
        action("undo", 0, words -> game.undo());
        query("genmove", 1, words -> name(chooseAndPlay(colour(words.get(0)))));
        query("reg_genmove", 1, words -> name(choose(game.turnOf(colour(words.get(0))))));
        action(
                "time_settings",
                3,
                words -> clocks.setUp(seconds(words.get(0)), seconds(words.get(1)), count(words.get(2))));
        action(
                "time_left",
                3,
                words -> clocks.setLeft(colour(words.get(0)), seconds(words.get(1)), count(words.get(2))));
        query("showboard", 0, words -> board());
        query("final_score", 0, words -> finalScore());
    }

    /** The answer to a command, in lower case with its arguments. A failure is a {@link GtpFailure}. */
    String run(String name, List<String> arguments) {
        Command command = commands.get(name);
        if (command == null) {
            throw new GtpFailure("unknown command");
        }
        require(arguments.size() == command.arguments(), SYNTAX_ERROR);
        return command.answer().apply(arguments);
    }

    private void query(String name, int arguments, Function<List<String>, String> answer) {
        commands.put(name, new Command(arguments, answer));
    }

    private void action(String name, int arguments, Consumer<List<String>> action) {
        query(name, arguments, words -> {
            action.accept(words);
            return "";
        });
    }

    private void setSize(String size) {
        require(size.matches("\\d+"), SYNTAX_ERROR);
        require(size.matches("0*8"), "unacceptable size");
        clear();
    }

    private void clear() {
        game.clear();
        clocks.restart();
    }

    private Optional<Square> choose(Position position) {
        return player.choose(position, clocks.timeForMove(position));
    }

    private Optional<Square> chooseAndPlay(DiscColour colour) {
        Optional<Square> move = clocks.timed(game.turnOf(colour), player);
        game.play(colour, move);
        return move;
    }

    private String board() {
        StringBuilder board = new StringBuilder("\n  a b c d e f g h");
        List<String> rows = game.position().drawing().lines().toList();
        for (int row = 0; row < rows.size(); row++) {
            board.append('\n').append(row + 1).append(rows.get(row).replaceAll(".", " $0"));
        }
        return board.toString();
    }

    private String finalScore() {
        require(game.position().isOver(), "cannot score");
        int lead = game.position().officialLead(DiscColour.BLACK);
        return lead == 0 ? "0" : (lead > 0 ? "B+" : "W+") + Math.abs(lead);
    }

    private static DiscColour colour(String word) {
        return switch (word) {
            case "b", "black" -> DiscColour.BLACK;
            case "w", "white" -> DiscColour.WHITE;
            default -> throw new GtpFailure(SYNTAX_ERROR);
        };
    }

    /** The protocol has whole seconds, but some controllers send fractions. */
    private static Duration seconds(String word) {
        require(word.matches("\\d{1,9}(\\.\\d{1,20})?"), SYNTAX_ERROR);
        return Duration.ofMillis((long) (Double.parseDouble(word) * 1000));
    }

    private static int count(String word) {
        require(word.matches("\\d{1,9}"), SYNTAX_ERROR);
        return Integer.parseInt(word);
    }

    private static Optional<Square> move(String word) {
        Optional<Square> square = Square.parse(word);
        require(square.isPresent() || PASS.equals(word), SYNTAX_ERROR);
        return square;
    }

    private static String name(Optional<Square> move) {
        return move.map(Square::toString).orElse(PASS);
    }

    private static void require(boolean condition, String failure) {
        if (!condition) {
            throw new GtpFailure(failure);
        }
    }
}
