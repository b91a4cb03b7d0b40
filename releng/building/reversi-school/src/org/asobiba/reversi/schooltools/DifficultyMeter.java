package org.asobiba.reversi.schooltools;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.asobiba.core.Dice;
import org.asobiba.reversi.engine.MoveValue;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.school.puzzles.PerfectPlay;

/** Measures one puzzle by letting model players try it against the best defence. */
final class DifficultyMeter {
    private static final int ATTEMPTS = 400;

    /** The most moves that each kind of player looks ahead. At each turn it looks anything up to that far. */
    private static final List<Integer> REACHES = List.of(1, 2, 4, 6, 8);

    /** How far, in discs, a player misjudges a position that it has not read to the end. */
    private static final int ERROR = 6;

    private final PerfectPlay perfect;
    private final Map<Position, List<MoveValue>> exact = new HashMap<>();
    private final Map<Look, int[]> seen = new HashMap<>();

    DifficultyMeter(PerfectPlay perfect) {
        this.perfect = perfect;
    }

    /** How many attempts in 100 throw the win away, held between 1 and 99. */
    int measure(Position puzzle, Dice dice) {
        int failures = 0;
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
            ModelPlayer player = ModelPlayer.values()[attempt % ModelPlayer.values().length];
            failures += wins(puzzle, player, REACHES.get(attempt % REACHES.size()), dice) ? 0 : 1;
        }
        return Math.max(1, Math.min(99, Math.round(100f * failures / ATTEMPTS)));
    }

    private boolean wins(Position puzzle, ModelPlayer player, int reach, Dice dice) {
        Position now = puzzle;
        while (!now.isOver()) {
            List<MoveValue> values = exact.computeIfAbsent(now, perfect::values);
            Square move = values.get(0).square();
            if (now.toMove() == puzzle.toMove()) {
                Look look = new Look(now, player, 1 + dice.nextInt(reach));
                Square chosen = ModelPlayer.pick(now, seen.computeIfAbsent(look, Look::values), ERROR, dice);
                if (values.stream().anyMatch(value -> value.square() == chosen && value.discs() <= 0)) {
                    return false;
                }
                move = chosen;
            }
            now = now.play(move).passIfForced();
        }
        return true;
    }

    private record Look(Position position, ModelPlayer player, int depth) {
        int[] values() {
            return player.values(position, depth);
        }
    }
}
