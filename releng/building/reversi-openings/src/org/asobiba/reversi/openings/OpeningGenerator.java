package org.asobiba.reversi.openings;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.asobiba.core.Dice;
import org.asobiba.reversi.engine.search.DepthLimit;
import org.asobiba.reversi.engine.search.SearchBudget;
import org.asobiba.reversi.engine.search.SearchRequest;
import org.asobiba.reversi.engine.search.Searcher;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.model.board.Symmetry;

/** Plays random moves, and keeps the lines that leave an even game. The same engine and seed give the same list. */
public final class OpeningGenerator {
    private static final int MOVES = 8;
    private static final int TABLE_BITS = 16;

    /** Only so many positions are even, and asking for more than there are would never end. */
    private static final int MAX_COUNT = 5000;

    /** Most random lines are lopsided, and the short searches drop them cheaply. The last one decides. */
    private static final List<Trial> TRIALS = List.of(new Trial(4, 4), new Trial(8, 2.5), new Trial(12, 2));

    private final Searcher searcher = new Searcher(TABLE_BITS, 1);
    private final Set<Position> seen = new HashSet<>();
    private final Dice dice;

    private OpeningGenerator(long seed) {
        dice = new Dice(seed);
    }

    /** Takes a count and a seed, and prints the list. */
    public static void main(String[] args) {
        if (args.length != 2
                || !args[0].matches("[1-9]\\d{0,3}")
                || Integer.parseInt(args[0]) > MAX_COUNT
                || !args[1].matches("\\d{1,18}")) {
            System.err.println("usage: generate [FILE [COUNT [SEED]]], with a count from 1 to " + MAX_COUNT);
            System.exit(2);
        }
        OpeningGenerator generator = new OpeningGenerator(Long.parseLong(args[1]));
        System.out.print("# Written by releng/reversi-openings/generate, with seed " + args[1] + ".\n");
        Stream.generate(generator::tryLine)
                .flatMap(Optional::stream)
                .limit(Integer.parseInt(args[0]))
                .sorted()
                .forEach(line -> System.out.print(line + "\n"));
        System.err.println("Tried " + generator.seen.size() + " positions.");
    }

    /** A random line's transcript, if its position is new and even. */
    private Optional<String> tryLine() {
        // The four first moves are mirror images of one another.
        StringBuilder transcript = new StringBuilder(Square.F5.toString());
        Position position = Position.START.play(Square.F5);
        for (int played = 1; played < MOVES; played++) {
            Square move = dice.pick(position.legalMoves()).orElseThrow();
            transcript.append(move);
            position = position.play(move);
            if (position.moveMask() == 0) {
                return Optional.empty();
            }
        }
        return seen.add(Symmetry.canonical(position)) && isEven(position)
                ? Optional.of(transcript.toString())
                : Optional.empty();
    }

    private boolean isEven(Position position) {
        return TRIALS.stream().allMatch(trial -> Math.abs(lead(position, trial.depth())) <= trial.maxLead());
    }

    private double lead(Position position, int depth) {
        return searcher.forget()
                .search(SearchRequest.bestMove(position), new DepthLimit(depth, 0), SearchBudget.unlimited(() -> false))
                .get(0)
                .discs();
    }

    private record Trial(int depth, double maxLead) {}
}
