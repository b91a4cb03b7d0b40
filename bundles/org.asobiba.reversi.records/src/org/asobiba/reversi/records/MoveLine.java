package org.asobiba.reversi.records;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;

/** Tells the moves on a line of text from the prose around them. */
final class MoveLine {
    /** More words than the longest game has, passes and remarks included. A game that needs more is illegal by then. */
    static final int MAX_MOVES = 1000;

    /** Fewer legal moves than this could be prose that happens to contain square names. */
    static final int TELLING = 3;

    private static final Pattern WORD = Pattern.compile("(?:[A-Za-z\\d]|--)++|パス|(?:(?!パス)[\\p{L}&&[^A-Za-z]])++");
    private static final Pattern JOINED =
            Pattern.compile("(?i)[a-h][1-8](?:--|(?:pass|p[as])?[a-z]\\d)|--[a-h][1-8]|(?:[a-z]\\d){3}");
    private static final Pattern ONE_MOVE = Pattern.compile("(?i)[a-z]\\d{1,2}");
    private static final Pattern PART = Pattern.compile("(?i)--|pass|p[as]|[a-z]\\d*+|.");
    private static final Pattern FILLER = Pattern.compile("(?i)\\d*+|-++|[bwxo]|black|white|move|[黒白手目]++");

    private MoveLine() {}

    /** The moves and passes on a line, misspelt ones included. */
    static List<String> moves(String line) {
        List<String> words = WORD.matcher(line)
                .results()
                .map(MatchResult::group)
                .filter(word -> Replayer.isPass(word) || !FILLER.matcher(word).matches())
                .limit(MAX_MOVES)
                .toList();
        boolean anyJoined = words.stream().anyMatch(MoveLine::isJoined);
        boolean mostlyMoves = !anyJoined && isMostlyMoves(words);
        List<String> moves = new ArrayList<>();
        for (List<String> run : runs(words)) {
            if (anyJoined ? run.stream().anyMatch(MoveLine::isJoined) : mostlyMoves || run.size() >= TELLING) {
                withoutLabel(run).forEach(word -> moves.addAll(split(word)));
            }
        }
        return moves.stream().anyMatch(MoveLine::isSquare) ? moves : List.of();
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
        boolean anySquare = false;
        for (String word : words) {
            moves += isMove(word) ? 1 : 0;
            anySquare |= isSquare(word);
        }
        return anySquare && 2 * moves >= words.size();
    }

    /** Whether the first few moves are legal from the standard start. */
    static boolean opensGame(List<String> moves) {
        return areLegal(Position.START, moves.subList(0, Math.min(TELLING, moves.size())));
    }

    static boolean areLegal(Position position, List<String> moves) {
        Replayer trial = new Replayer(position);
        moves.forEach(trial::play);
        return trial.isSound();
    }

    static boolean isSquare(String word) {
        return Square.parse(word).isPresent();
    }

    /** The stretches of words that no prose interrupts. */
    private static List<List<String>> runs(List<String> words) {
        List<List<String>> runs = new ArrayList<>();
        int from = 0;
        for (int at = 0; at <= words.size(); at++) {
            if (at == words.size() || !isMove(words.get(at)) && !isJoined(words.get(at))) {
                runs.add(words.subList(from, at));
                from = at + 1;
            }
        }
        return runs;
    }

    /** In "R1 -- f5d6c3", what comes before the opening is a label. */
    private static List<String> withoutLabel(List<String> run) {
        for (int at = 0; at < run.size(); at++) {
            String word = run.get(at);
            if (isJoined(word)) {
                return opensGame(split(word)) && word.length() >= 2 * TELLING ? run.subList(at, run.size()) : run;
            }
        }
        return run;
    }

    private static boolean isMove(String word) {
        return isSquare(word) || ONE_MOVE.matcher(word).matches() || Replayer.isPass(word);
    }

    private static boolean isJoined(String word) {
        return word.length() > 2 && JOINED.matcher(word).lookingAt();
    }
}
