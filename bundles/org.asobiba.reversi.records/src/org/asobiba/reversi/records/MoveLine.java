package org.asobiba.reversi.records;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;

/** Tells the moves on a line of text from the prose around them. */
final class MoveLine {
    /** More words than the longest game has, passes and remarks included. A game that needs more is illegal by then. */
    static final int MAX_MOVES = 1000;

    /** Fewer legal moves than this could be prose that happens to contain square names. */
    static final int TELLING = 3;

    private static final Pattern SQUARES = Pattern.compile("(?:[a-hA-H][1-8]){2,}+");
    private static final Pattern WORD = Pattern.compile("(?:[A-Za-z\\d]|--)++|パス|(?:(?!パス)[\\p{L}&&[^A-Za-z]])++");
    private static final Pattern JOINED =
            Pattern.compile("(?i)[a-h][1-8](?:--|(?:pass|p[as])?[a-z]\\d)|--[a-h][1-8]|(?:[a-z]\\d){3}");
    private static final Pattern ONE_MOVE = Pattern.compile("(?i)[a-z]\\d{1,2}");
    private static final Pattern PART = Pattern.compile("(?i)--|pass|p[as]|[a-z]\\d*+|.");
    private static final Pattern FILLER = Pattern.compile("(?i)\\d*+|-++|[bwxo]|black|white|move|[黒白手目]++");
    private static final Pattern NUMBER = Pattern.compile("\\s*+(\\d{1,3})(?:[):手]|\\.(?!\\.))");
    private static final Pattern FIRST_SQUARE = Pattern.compile("(?i)[a-h][1-8]");
    private static final Pattern BRACKETS = Pattern.compile("\\([^()]{0,1000}+\\)");

    private MoveLine() {}

    /** The runs of moves on a line, whether or not they are meant as moves. */
    static List<MoveRun> runs(String line) {
        // A large file has a plain transcript on nearly every line.
        if (isPlainTranscript(line)) {
            return List.of(new MoveRun(split(line), 0, true, false, false));
        }
        Matcher square = FIRST_SQUARE.matcher(line);
        if (!square.find()) {
            return List.of();
        }
        // After a move, what stands in brackets is a remark or an alternative, and was not played.
        String played = line.substring(0, square.end())
                + BRACKETS.matcher(line.substring(square.end())).replaceAll(" remark ");
        List<String> words = WORD.matcher(played)
                .results()
                .map(MatchResult::group)
                .filter(word -> Replayer.isPass(word) || !FILLER.matcher(word).matches())
                .limit(MAX_MOVES)
                .toList();
        Matcher numbered = NUMBER.matcher(line);
        int number = numbered.lookingAt() ? Integer.parseInt(numbered.group(1)) : 0;
        List<MoveRun> runs = new ArrayList<>();
        int from = 0;
        for (int at = 0; at <= words.size(); at++) {
            if (at == words.size() || !isMove(words.get(at)) && !isJoined(words.get(at))) {
                int first = from + labelLength(words.subList(from, at));
                List<String> run = words.subList(first, at);
                List<String> moves = run.stream()
                        .flatMap(word -> split(word).stream())
                        .limit(MAX_MOVES)
                        .toList();
                if (moves.stream().anyMatch(MoveLine::isSquare)) {
                    runs.add(new MoveRun(
                            moves,
                            first == 0 ? number : 0,
                            run.stream().anyMatch(MoveLine::isJoined),
                            first > 0,
                            at < words.size()));
                }
                from = at + 1;
            }
        }
        return runs;
    }

    static boolean isPlainTranscript(String line) {
        return SQUARES.matcher(line).matches();
    }

    /** The moves in a word such as {@code f5d6--c3}. Any other word stays whole. */
    static List<String> split(String word) {
        if (!isJoined(word)) {
            return word.isEmpty() ? List.of() : List.of(word);
        }
        return PART.matcher(word)
                .results()
                .limit(MAX_MOVES)
                .map(MatchResult::group)
                .toList();
    }

    static boolean isMostlyMoves(List<String> words) {
        int moves = 0;
        for (String word : words) {
            moves += isMove(word) ? 1 : 0;
        }
        return 2 * moves >= words.size();
    }

    /** Whether the first few moves are legal from the standard start. */
    static boolean opensGame(List<String> moves) {
        List<String> first = moves.subList(0, Math.min(TELLING, moves.size()));
        return legalFrom(Position.START, first) == first.size();
    }

    /** How many discs can be placed from a position before a move is illegal. */
    static int legalFrom(Position position, List<String> moves) {
        Replayer trial = new Replayer(position);
        for (int at = 0; at < moves.size() && trial.isSound(); at++) {
            trial.play(moves.get(at));
        }
        return trial.length();
    }

    static boolean isSquare(String word) {
        return Square.parse(word).isPresent();
    }

    /** In "R1 -- f5d6c3", the two words before the opening are a label. */
    private static int labelLength(List<String> run) {
        for (int at = 1; at < run.size() && !isJoined(run.get(at - 1)); at++) {
            if (isJoined(run.get(at))) {
                List<String> moves = split(run.get(at));
                boolean telling =
                        moves.size() >= TELLING || run.subList(0, at).stream().noneMatch(MoveLine::isSquare);
                return telling && opensGame(moves) ? at : 0;
            }
        }
        return 0;
    }

    private static boolean isMove(String word) {
        return isSquare(word) || ONE_MOVE.matcher(word).matches() || Replayer.isPass(word);
    }

    private static boolean isJoined(String word) {
        return word.length() > 2 && JOINED.matcher(word).lookingAt();
    }
}
