package org.asobiba.reversi.schooltools;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.asobiba.core.Dice;
import org.asobiba.reversi.engine.Analyst;
import org.asobiba.reversi.engine.Engine;
import org.asobiba.reversi.engine.EngineLevel;
import org.asobiba.reversi.engine.MoveValue;
import org.asobiba.reversi.engine.SearchMonitor;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.school.reasons.LineFinder;
import org.asobiba.reversi.school.reasons.Motif;
import org.asobiba.reversi.school.reasons.Reason;
import org.asobiba.reversi.school.reasons.Reasons;

/**
 * Counts how often a mistake and a hint get a reason, in seeded games between the weaker levels. As a control it also
 * swaps the two moves, and counts how often a fact could be held against the better one.
 */
public final class ReasonSurvey {
    private static final int DEPTH = 6;
    private static final int MISTAKE_DISCS = 4;
    private static final int LEVELS = 5;

    private final Engine engine = new Engine(1, true);
    private final Analyst analyst = new Analyst(1);
    private final LineFinder lines = new LineFinder();
    private final List<Reason> mistakes = new ArrayList<>();
    private final List<Reason> swapped = new ArrayList<>();
    private final List<Reason> hints = new ArrayList<>();

    private ReasonSurvey() {}

    /** Takes a seed and the number of mistakes to look at. */
    public static void main(String[] arguments) {
        Dice dice = new Dice(Long.parseLong(arguments[0]));
        ReasonSurvey survey = new ReasonSurvey();
        while (survey.mistakes.size() < Integer.parseInt(arguments[1])) {
            survey.play(EngineLevel.of(1 + dice.nextInt(LEVELS)), dice);
        }
        print("Mistakes", survey.mistakes);
        print("The same, swapped", survey.swapped);
        print("Hints there", survey.hints);
    }

    private void play(EngineLevel level, Dice dice) {
        Position now = Position.START;
        while (!now.isOver()) {
            Square move = engine.choose(now, level, EngineLevel.DEFAULT_TIME, dice, SearchMonitor.NONE)
                    .orElseThrow();
            judge(now, move);
            now = now.play(move).passIfForced();
        }
    }

    private void judge(Position position, Square move) {
        List<MoveValue> values = values(position);
        MoveValue best = values.get(0);
        if (values.stream()
                .anyMatch(value -> value.square() == move && value.discs() <= best.discs() - MISTAKE_DISCS)) {
            List<Square> worse = lines.extend(position, List.of(move));
            List<Square> better = lines.extend(position, List.of(best.square()));
            mistakes.add(Reasons.forMistake(position, worse, better));
            swapped.add(Reasons.forMistake(position, better, worse));
            hints.add(Reasons.forHint(position, better));
        }
    }

    /** By depth and not by time, so that a busy machine gives the same figures. */
    private List<MoveValue> values(Position position) {
        List<MoveValue> values = new ArrayList<>();
        analyst.analyse(
                position,
                moves -> {
                    if (values.isEmpty()
                            && moves.stream()
                                    .allMatch(move -> move.depth() >= DEPTH
                                            || move.value().exact())) {
                        moves.forEach(move -> values.add(move.value()));
                    }
                },
                new SearchMonitor(() -> !values.isEmpty(), share -> {}));
        return values;
    }

    private static void print(String title, List<Reason> reasons) {
        Map<Motif, Integer> counts = new EnumMap<>(Motif.class);
        for (Reason reason : reasons) {
            if (reason instanceof Reason.Fact fact) {
                counts.merge(fact.motif(), 1, Integer::sum);
            }
        }
        int explained = counts.values().stream().mapToInt(Integer::intValue).sum();
        System.out.printf(
                Locale.ROOT,
                "%s: %d of %d (%.1f%%) %s%n",
                title,
                explained,
                reasons.size(),
                100.0 * explained / reasons.size(),
                counts);
    }
}
