package org.example.gomoku.model;

import java.util.ArrayList;
import java.util.List;
import org.asobiba.core.Bot;
import org.asobiba.core.Dice;

/**
 * Finds one move by alpha-beta search over the most promising cells, two moves deeper each round. Its effort is counted in
 * positions and not in time, so a level plays the same on every machine.
 */
final class Search {
    private static final int WIN = 1_000_000;
    /** Values beyond this are proven wins, which count less for each move that they take. */
    private static final int PROVEN = WIN - 1000;

    private static final int FIRST_MOVES = 16;
    private static final int LATER_MOVES = 8;
    /** Chance adds up to this much to each first move, so that games differ. */
    private static final int JITTER = 30;

    private final SearchBoard board;
    private final Strength strength;
    private final Bot.Thinking thinking;
    private int positions;

    Search(SearchBoard board, Strength strength, Bot.Thinking thinking) {
        this.board = board;
        this.strength = strength;
        this.thinking = thinking;
    }

    /** The best cell, where neither side can make five at once. */
    int bestCell(int side, Dice dice) {
        List<Candidate> candidates = new ArrayList<>();
        for (int cell : board.bestCells(side, FIRST_MOVES)) {
            candidates.add(new Candidate(cell, dice.nextInt(JITTER)));
        }
        for (int depth = Math.min(2, strength.depth()); depth <= strength.depth(); depth += 2) {
            int value = moveBestToFront(candidates, side, depth);
            if (Math.abs(value) > PROVEN || mustStop()) {
                break;
            }
        }
        return candidates.get(0).cell();
    }

    /** A round that is cut short still counts, as it tried the best of the round before first. */
    private int moveBestToFront(List<Candidate> candidates, int side, int depth) {
        int best = -2 * WIN;
        for (int index = 0; index < candidates.size(); index++) {
            Candidate candidate = candidates.get(index);
            int value = valueOf(candidate.cell(), side, depth - 1, 0, best - candidate.jitter(), 2 * WIN);
            if (mustStop()) {
                break;
            }
            value += Math.abs(value) > PROVEN ? 0 : candidate.jitter();
            if (value > best) {
                best = value;
                candidates.add(0, candidates.remove(index));
            }
            thinking.progress((double) positions / strength.maxPositions());
        }
        return best;
    }

    private int valueOf(int cell, int side, int depth, int ply, int alpha, int beta) {
        board.put(cell, side);
        int value = -search(1 - side, depth, ply + 1, -beta, -alpha);
        board.lift(cell, side);
        return value;
    }

    /** The value for the side to move. It is exact between alpha and beta, and only a bound outside them. */
    private int search(int side, int depth, int ply, int alpha, int beta) {
        positions++;
        if (board.has(side, 4)) {
            return WIN - ply;
        }
        if (board.has(1 - side, 4)) {
            // The answer to a four is forced, so it uses up no depth.
            int[] blocks = board.cellsJoining(1 - side, 4);
            return blocks.length > 1 ? ply + 1 - WIN : valueOf(blocks[0], side, depth, ply, alpha, beta);
        }
        if (depth == 0 || mustStop()) {
            return winsByFours(side, strength.fours()) ? WIN - ply - 2 * strength.fours() : board.estimate(side);
        }
        int[] cells = board.bestCells(side, LATER_MOVES);
        int best = cells.length == 0 ? 0 : -WIN;
        for (int index = 0; index < cells.length && best < beta; index++) {
            best = Math.max(best, valueOf(cells[index], side, depth - 1, ply, Math.max(alpha, best), beta));
        }
        return best;
    }

    /** Whether a side can win by up to so many fours in a row, each of which leaves the other no choice. */
    private boolean winsByFours(int side, int fours) {
        if (fours == 0 || !board.has(side, 3) || mustStop()) {
            return false;
        }
        for (int cell : board.cellsJoining(side, 3)) {
            positions++;
            board.put(cell, side);
            int[] blocks = board.cellsJoining(side, 4);
            boolean wins = blocks.length > 1;
            if (!wins) {
                board.put(blocks[0], 1 - side);
                wins = !board.has(1 - side, 4) && winsByFours(side, fours - 1);
                board.lift(blocks[0], 1 - side);
            }
            board.lift(cell, side);
            if (wins) {
                return true;
            }
        }
        return false;
    }

    private boolean mustStop() {
        return positions >= strength.maxPositions() || thinking.isCancelled();
    }

    private record Candidate(int cell, int jitter) {}
}
