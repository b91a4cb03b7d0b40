package org.asobiba.reversi.school.puzzles;

import java.util.stream.Stream;
import org.asobiba.core.text.Text;

/** The steps of the puzzles' ladder, each a band of measured difficulty. */
public enum PuzzleGrade {
    ONE(20),
    TWO(35),
    THREE(50),
    FOUR(65),
    FIVE(80),
    SIX(100);

    private final int hardest;

    PuzzleGrade(int hardest) {
        this.hardest = hardest;
    }

    /** The grade of a {@link Puzzle#difficulty}. */
    public static PuzzleGrade of(int difficulty) {
        return Stream.of(values())
                .filter(grade -> difficulty <= grade.hardest)
                .findFirst()
                .orElseThrow();
    }

    /** From 1, the easiest. */
    public int number() {
        return ordinal() + 1;
    }

    /** Its name for a player. */
    public Text label() {
        return Puzzle.MESSAGES.text("grade." + number());
    }
}
