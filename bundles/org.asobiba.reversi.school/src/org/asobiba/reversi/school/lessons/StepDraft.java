package org.asobiba.reversi.school.lessons;

import static org.asobiba.reversi.school.lessons.LessonReader.fault;
import static org.asobiba.reversi.school.lessons.LessonReader.unknown;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.asobiba.core.text.BadInput;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.school.lessons.LessonStep.Find;
import org.asobiba.reversi.school.lessons.LessonStep.Goal;
import org.asobiba.reversi.school.lessons.LessonStep.Move;
import org.asobiba.reversi.school.lessons.LessonStep.Target;
import org.asobiba.reversi.school.lessons.LessonStep.Task;
import org.asobiba.reversi.school.lessons.LessonStep.Watch;

/** A step while its lines are being read: first its position, then its task, then the answers. */
final class StepDraft {
    private final String key;
    private final Optional<LessonStep> previous;
    private final StringBuilder cells = new StringBuilder();
    private final List<LessonLine> right = new ArrayList<>();
    private final List<LessonLine> wrong = new ArrayList<>();
    private final Map<Square, List<Square>> refutations = new EnumMap<>(Square.class);
    private Optional<LessonLine> lead = Optional.empty();
    private Optional<Supplier<Task>> task = Optional.empty();
    private DiscColour turn = DiscColour.BLACK;
    private DiscColour learner = DiscColour.BLACK;
    private long marked;

    StepDraft(String key, Optional<LessonStep> previous) {
        this.key = key;
        this.previous = previous;
    }

    void take(List<String> words) {
        List<String> rest = words.subList(1, words.size());
        if (task.isPresent()) {
            takeAnswer(words.get(0), rest);
            return;
        }
        switch (words.get(0)) {
            case "after" -> lead = Optional.of(line(Position.START, rest));
            case "continue" ->
                lead = Optional.of(previous.flatMap(StepDraft::onlyLine).orElseThrow(() -> fault("no-continuation")));
            case "turn" -> turn = constant(DiscColour.class, String.join(" ", rest));
            case "learner" -> learner = constant(DiscColour.class, String.join(" ", rest));
            case "mark" -> marked = bits(squares(rest));
            case "watch" -> {
                Watch watch = new Watch(line(position(), rest));
                task = Optional.of(() -> watch);
            }
            case "play", "choose" -> takeQuestion(rest, "play".equals(words.get(0)));
            case "find" -> {
                Target target = constant(Target.class, rest.stream().findFirst().orElse(""));
                long squares = bits(squares(rest.subList(1, rest.size())));
                task = Optional.of(() -> new Find(target, squares, Map.copyOf(refutations)));
            }
            default -> takeRow(String.join("", words));
        }
    }

    LessonStep finish() {
        Task finished = task.orElseThrow(() -> fault("no-task", key)).get();
        boolean strayLines = !(finished instanceof Move) && !(right.isEmpty() && wrong.isEmpty());
        if (strayLines || !(finished instanceof Find) && !refutations.isEmpty()) {
            throw fault("answers", key);
        }
        List<Square> last = lead.map(
                        line -> List.of(line.moves().get(line.moves().size() - 1)))
                .orElse(List.of());
        return new LessonStep(key, position(), learner, last, marked, finished);
    }

    private void takeRow(String row) {
        if (!row.matches("[-xo]{8}")) {
            throw unknown(row);
        }
        cells.append(row.toUpperCase(Locale.ROOT));
    }

    private void takeQuestion(List<String> words, boolean anyMove) {
        Goal goal = constant(Goal.class, words.stream().findFirst().orElse(""));
        boolean estimated = words.size() > 1;
        if (estimated && !List.of("estimated").equals(words.subList(1, words.size()))) {
            throw unknown(String.join(" ", words));
        }
        task = Optional.of(() -> {
            Move move = new Move(goal, estimated, List.copyOf(right), List.copyOf(wrong));
            if (right.isEmpty()
                    || position().toMove() != learner
                    || Long.bitCount(move.choices()) != right.size() + wrong.size()
                    || anyMove != (move.choices() == position().moveMask())) {
                throw fault("answers", key);
            }
            return move;
        });
    }

    private void takeAnswer(String keyword, List<String> words) {
        switch (keyword) {
            case "right" -> right.add(line(position(), words));
            case "wrong" -> wrong.add(line(position(), words));
            case "turned" -> {
                Square disc = squares(words.stream().limit(1).toList()).get(0);
                refutations.put(
                        disc,
                        line(
                                        position(),
                                        words.stream()
                                                .skip(1)
                                                .dropWhile("by"::equals)
                                                .toList())
                                .moves());
            }
            default -> throw unknown(keyword);
        }
    }

    private Position position() {
        if (cells.length() != (lead.isPresent() ? 0 : Square.SIDE * Square.SIDE)) {
            throw fault("position", key);
        }
        return lead.map(LessonLine::end)
                .orElseGet(() -> Position.of(cells.toString(), turn))
                .passIfForced();
    }

    /** Moves, and after a colon the claims, with commas between them. */
    private LessonLine line(Position start, List<String> words) {
        List<Square> moves =
                squares(words.stream().takeWhile(word -> !":".equals(word)).toList());
        Position position = start;
        for (Square move : moves) {
            if (!position.passIfForced().isLegal(move)) {
                throw fault("illegal", Text.of(move));
            }
            position = position.passIfForced().play(move);
        }
        Map<Measure, String> claims = new LinkedHashMap<>();
        if (words.size() > moves.size()) {
            for (String claim : String.join(" ", words.subList(moves.size() + 1, words.size()))
                    .split(" , ")) {
                String[] parts = claim.split(" ");
                if (parts.length != 2) {
                    throw unknown(claim);
                }
                claims.put(constant(Measure.class, parts[0]), parts[1]);
            }
        }
        LessonLine line = new LessonLine(start, learner, moves, Collections.unmodifiableMap(claims));
        claims.forEach((measure, value) -> {
            if (!measure.value(line).equals(Optional.of(value))) {
                throw fault(
                        "untrue",
                        LessonReader.wordFor(measure),
                        BadInput.excerpt(value),
                        measure.value(line).orElse("-"));
            }
        });
        return line;
    }

    private static Optional<LessonLine> onlyLine(LessonStep step) {
        if (step.task() instanceof Move move && move.right().size() == 1) {
            return Optional.of(move.right().get(0));
        }
        return step.task() instanceof Watch watch ? Optional.of(watch.line()) : Optional.empty();
    }

    /** One or more. */
    private static List<Square> squares(List<String> names) {
        if (names.isEmpty()) {
            throw fault("no-square");
        }
        return names.stream()
                .map(name -> Square.parse(name).orElseThrow(() -> unknown(name)))
                .toList();
    }

    private static long bits(List<Square> squares) {
        return squares.stream().mapToLong(Square::bit).reduce(0, (some, more) -> some | more);
    }

    private static <E extends Enum<E>> E constant(Class<E> type, String word) {
        return EnumSet.allOf(type).stream()
                .filter(each -> LessonReader.wordFor(each).equals(word))
                .findFirst()
                .orElseThrow(() -> unknown(word));
    }
}
