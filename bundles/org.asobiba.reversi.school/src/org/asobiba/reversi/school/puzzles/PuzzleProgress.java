package org.asobiba.reversi.school.puzzles;

import java.time.LocalDate;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.asobiba.reversi.school.rating.Glicko;

/**
 * What a person has done with the puzzles, as entries of their record. A word that cannot be read counts for nothing.
 *
 * <p>A puzzle is solved when it is won with no wrong move and no hint. Otherwise it is missed, and comes back later.
 */
public final class PuzzleProgress {
    /** How many solved puzzles of a grade earn each of its stars. */
    private static final List<Integer> STAR_COUNTS = List.of(3, 10, 25);

    private static final String SOLVED = "puzzles.solved.";
    private static final String MISSED = "puzzles.missed";
    private static final String TRIED = "puzzles.tried";
    private static final String RATING = "puzzles.rating";
    private static final String DAY = "puzzles.day";

    /** A missed puzzle waits for this many others, by when its answer is forgotten. */
    private static final int WAIT = 8;

    /** A puzzle is chosen that the person should solve this often. */
    private static final double AIM = 0.75;

    /** Low enough for the first puzzle to be one of the easiest. */
    private static final Glicko NEWCOMER = new Glicko(950, Glicko.UNKNOWN);

    /** Model players are only a guide to what people find hard. */
    private static final double PUZZLE_DEVIATION = 100;

    /** Keeps the rating moving for somebody who is learning. */
    private static final double DRIFT = 50;

    private final Map<String, String> record;

    /** The progress that these entries hold. */
    public PuzzleProgress(Map<String, String> record) {
        this.record = record;
    }

    /** How many of a grade are solved. */
    public int solved(PuzzleGrade grade) {
        return solvedIds(grade).size();
    }

    /** How many of these are solved. */
    public int solved(Puzzles puzzles) {
        return (int) puzzles.all().stream().filter(isSolved()).count();
    }

    /** From 0 to 3. */
    public int stars(PuzzleGrade grade) {
        return (int)
                STAR_COUNTS.stream().filter(count -> count <= solved(grade)).count();
    }

    /** How many more of a grade earn its next star, unless it has all three. */
    public OptionalInt toNextStar(PuzzleGrade grade) {
        return STAR_COUNTS.stream()
                .mapToInt(count -> count - solved(grade))
                .filter(left -> left > 0)
                .findFirst();
    }

    /** How many of a grade have been solved since its last star. */
    public int sinceLastStar(PuzzleGrade grade) {
        return solved(grade) - (stars(grade) == 0 ? 0 : STAR_COUNTS.get(stars(grade) - 1));
    }

    /** Whether the puzzle of this day has been played to its end. */
    public boolean hasFinished(LocalDate day) {
        return day.toString().equals(record.get(DAY));
    }

    /** The entry that says so. */
    public static Map<String, String> finishing(LocalDate day) {
        return Map.of(DAY, day.toString());
    }

    /**
     * The one of these that suits the person: a missed one whose wait is over, or else the new one that is nearest to
     * their strength. When none is new, the missed ones come early, and after them the solved ones come round again.
     */
    public Puzzle next(Puzzles among) {
        Map<String, Integer> missed = missed();
        List<Puzzle> open = among.all().stream().filter(isSolved().negate()).toList();
        double target = rating().rating() - Glicko.gapFor(AIM);
        Optional<Puzzle> fresh = open.stream()
                .filter(puzzle -> !missed.containsKey(puzzle.id()))
                .min(Comparator.comparingDouble(puzzle -> Math.abs(puzzle.rating() - target)));
        // A beginner who once looked at a far harder grade is not sent back there.
        return open.stream()
                .filter(puzzle -> missed.containsKey(puzzle.id()))
                .filter(puzzle -> fresh.isEmpty()
                        || tried() - missed.getOrDefault(puzzle.id(), 0) > WAIT
                                && puzzle.grade().number()
                                        <= fresh.get().grade().number() + 1)
                .min(Comparator.comparing(puzzle -> missed.getOrDefault(puzzle.id(), 0)))
                .or(() -> fresh)
                .orElseGet(() -> among.all().get(tried() % among.all().size()));
    }

    /** The entries to set once a puzzle is solved, or at its first wrong move or hint. */
    public Map<String, String> after(Puzzle puzzle, boolean solved) {
        Map<String, String> changes = new HashMap<>(skipping(puzzle));
        if (isSolved().test(puzzle)) {
            return changes;
        }
        if (!missed().containsKey(puzzle.id())) {
            Glicko next = rating().drifted(DRIFT).after(new Glicko(puzzle.rating(), PUZZLE_DEVIATION), solved ? 1 : 0);
            changes.put(RATING, Math.max(0, Math.round(next.rating())) + " " + Math.round(next.deviation()));
        }
        if (solved) {
            Set<String> ids = solvedIds(puzzle.grade());
            ids.add(puzzle.id());
            changes.put(SOLVED + puzzle.grade().number(), String.join(" ", ids));
            Map<String, Integer> missed = missed();
            missed.remove(puzzle.id());
            changes.put(MISSED, written(missed));
        }
        return changes;
    }

    /** The entries to set when a puzzle is passed over. It comes back like a missed one, and the rating stays. */
    public Map<String, String> skipping(Puzzle puzzle) {
        Map<String, Integer> missed = missed();
        if (!isSolved().test(puzzle)) {
            missed.put(puzzle.id(), tried());
        }
        return Map.of(TRIED, Integer.toString(tried() + 1), MISSED, written(missed));
    }

    Glicko rating() {
        Matcher parts = Pattern.compile("(\\d{1,4}) +([1-9]\\d{0,2})").matcher(record.getOrDefault(RATING, ""));
        return parts.matches()
                ? new Glicko(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)))
                : NEWCOMER;
    }

    /** Tells which puzzles are solved. */
    public Predicate<Puzzle> isSolved() {
        Set<String> ids = Stream.of(PuzzleGrade.values())
                .flatMap(grade -> solvedIds(grade).stream())
                .collect(Collectors.toSet());
        return puzzle -> ids.contains(puzzle.id());
    }

    private Set<String> solvedIds(PuzzleGrade grade) {
        return words(SOLVED + grade.number(), "[0-9a-z]{6}").collect(Collectors.toCollection(LinkedHashSet::new));
    }

    /** For each missed puzzle, how many had been tried before it. */
    private Map<String, Integer> missed() {
        Map<String, Integer> missed = new LinkedHashMap<>();
        words(MISSED, "[0-9a-z]{6}@\\d{1,9}")
                .map(word -> word.split("@"))
                .forEach(parts -> missed.put(parts[0], Integer.valueOf(parts[1])));
        return missed;
    }

    private int tried() {
        return words(TRIED, "\\d{1,9}").mapToInt(Integer::parseInt).findFirst().orElse(0);
    }

    private Stream<String> words(String key, String form) {
        return Stream.of(record.getOrDefault(key, "").split("\\s+"))
                .filter(Pattern.compile(form).asMatchPredicate());
    }

    private static String written(Map<String, Integer> missed) {
        return missed.entrySet().stream()
                .map(entry -> entry.getKey() + "@" + entry.getValue())
                .collect(Collectors.joining(" "));
    }
}
