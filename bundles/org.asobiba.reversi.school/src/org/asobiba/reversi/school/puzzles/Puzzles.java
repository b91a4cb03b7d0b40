package org.asobiba.reversi.school.puzzles;

import java.time.LocalDate;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.asobiba.core.Dice;
import org.asobiba.reversi.school.data.DataFile;

/**
 * The puzzles that ship with the product.
 *
 * @param all easiest first
 */
public record Puzzles(List<Puzzle> all) {
    /** The grades that a whole family can try. */
    private static final Set<PuzzleGrade> DAILY_GRADES = EnumSet.range(PuzzleGrade.TWO, PuzzleGrade.FOUR);

    /** Copies the list. */
    public Puzzles {
        all = List.copyOf(all);
    }

    /** Reads them, which takes too long for the UI thread. */
    public static Puzzles load() {
        return new Puzzles(DataFile.rows(Puzzles.class, "puzzles.tsv").stream()
                .map(Puzzle::ofLine)
                .toList());
    }

    /** Those of one grade. */
    public Puzzles of(PuzzleGrade grade) {
        return where(puzzle -> puzzle.grade() == grade);
    }

    /** Those with one idea. */
    public Puzzles with(PuzzleIdea idea) {
        return where(puzzle -> puzzle.ideas().contains(idea));
    }

    /** The puzzle of a day, which is the same for everybody. None comes again until all of its grades have come. */
    public Puzzle ofDay(LocalDate day) {
        List<Puzzle> order = new Dice(0).shuffled(where(puzzle -> DAILY_GRADES.contains(puzzle.grade())).all);
        return order.get(Math.floorMod(day.toEpochDay(), order.size()));
    }

    private Puzzles where(Predicate<Puzzle> wanted) {
        return new Puzzles(all.stream().filter(wanted).toList());
    }
}
