package org.asobiba.reversi.schooltools;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.asobiba.core.Dice;
import org.asobiba.reversi.engine.MoveValue;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.school.puzzles.PerfectPlay;
import org.asobiba.reversi.school.puzzles.Puzzle;
import org.asobiba.reversi.school.puzzles.PuzzleGrade;
import org.asobiba.reversi.school.puzzles.PuzzleIdea;
import org.asobiba.reversi.school.reasons.Continuation;

/** Plays seeded games, and prints the endings from them that make puzzles. A game gives at most one. */
public final class PuzzleGenerator {
    /** For each grade, the numbers of empty squares that it has, with {@link #EACH} puzzles of each. */
    private static final Map<PuzzleGrade, List<Integer>> SIZES = Map.of(
            PuzzleGrade.ONE, List.of(2, 3, 4),
            PuzzleGrade.TWO, List.of(3, 4, 5),
            PuzzleGrade.THREE, List.of(4, 5, 6),
            PuzzleGrade.FOUR, List.of(6, 7, 8),
            PuzzleGrade.FIVE, List.of(8, 9, 10),
            PuzzleGrade.SIX, List.of(10, 11, 12));

    private static final int EACH = 20;
    private static final int RANDOM_MOVES = 6;
    private static final int DEPTH = 2;
    private static final int ERROR = 3;

    private final PerfectPlay perfect = new PerfectPlay();
    private final Dice dice;
    private final int each;
    private final Map<String, Puzzle> puzzles = new HashMap<>();
    private final Map<Slot, Integer> counts = new HashMap<>();

    private PuzzleGenerator(long seed, int each) {
        dice = new Dice(seed);
        this.each = each;
    }

    /** Takes a seed, and may take another number of puzzles for each grade and size. */
    public static void main(String[] arguments) {
        int each = arguments.length > 1 ? Integer.parseInt(arguments[1]) : EACH;
        PuzzleGenerator generator = new PuzzleGenerator(Long.parseLong(arguments[0]), each);
        int games = 0;
        while (!generator.wantedSizes().isEmpty()) {
            generator.searchGame();
            games++;
        }
        System.out.println("# Made by releng/reversi-school/run puzzles " + String.join(" ", arguments) + ", from "
                + games + " games.");
        System.out.println(
                "# The game so far, each move's exact score, failures in 100 attempts by model players, ideas.");
        generator.puzzles.values().stream()
                .sorted(Comparator.comparingInt(Puzzle::difficulty).thenComparing(Puzzle::id))
                .forEach(puzzle -> System.out.println(puzzle.toLine()));
    }

    private void searchGame() {
        Continuation game = playGame();
        for (int empties : dice.shuffled(wantedSizes())) {
            int played = Position.START.empties() - empties;
            Optional<Puzzle> found = played < game.length() ? puzzleAt(game, played) : Optional.empty();
            if (found.filter(this::isWanted).isPresent()) {
                puzzles.put(found.get().id(), found.get());
                counts.merge(new Slot(found.get().grade(), empties), 1, Integer::sum);
                return;
            }
        }
    }

    private Continuation playGame() {
        List<Square> moves = new ArrayList<>();
        Position now = Position.START;
        while (!now.isOver()) {
            Square move = moves.size() < RANDOM_MOVES
                    ? dice.pick(now.legalMoves()).orElseThrow()
                    : ModelPlayer.pick(now, ModelPlayer.POSITIONAL.values(now, DEPTH), ERROR, dice);
            moves.add(move);
            now = now.play(move).passIfForced();
        }
        return new Continuation(Position.START, moves);
    }

    private Optional<Puzzle> puzzleAt(Continuation game, int played) {
        Position position = game.before(played);
        List<MoveValue> values = perfect.values(position);
        if (values.size() < 2 || values.get(0).discs() <= 0 || values.get(1).discs() > 0) {
            return Optional.empty();
        }
        int difficulty = new DifficultyMeter(perfect).measure(position, dice);
        return Optional.of(
                new Puzzle(position, game.first(played), values, difficulty, PuzzleIdea.in(perfect.line(position))));
    }

    private boolean isWanted(Puzzle puzzle) {
        Position position = puzzle.position();
        int flips = Long.bitCount(position.flips(puzzle.values().get(0).square()));
        boolean greedy = position.legalMoves().stream().allMatch(move -> Long.bitCount(position.flips(move)) <= flips);
        return hasRoom(puzzle.grade(), position.empties())
                && (!greedy || puzzle.grade() == PuzzleGrade.ONE)
                && !puzzles.containsKey(puzzle.id());
    }

    private List<Integer> wantedSizes() {
        return SIZES.entrySet().stream()
                .flatMap(grade -> grade.getValue().stream().filter(empties -> hasRoom(grade.getKey(), empties)))
                .distinct()
                .sorted()
                .toList();
    }

    private boolean hasRoom(PuzzleGrade grade, int empties) {
        return SIZES.getOrDefault(grade, List.of()).contains(empties)
                && counts.getOrDefault(new Slot(grade, empties), 0) < each;
    }

    private record Slot(PuzzleGrade grade, int empties) {}
}
