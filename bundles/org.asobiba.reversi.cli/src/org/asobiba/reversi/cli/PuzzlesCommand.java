package org.asobiba.reversi.cli;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.asobiba.core.text.BadInput;
import org.asobiba.reversi.school.puzzles.Puzzle;
import org.asobiba.reversi.school.puzzles.PuzzleGrade;
import org.asobiba.reversi.school.puzzles.PuzzleIdea;
import org.asobiba.reversi.school.puzzles.Puzzles;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code asobiba reversi puzzles [--grade N] [--idea IDEA] [--today]}. */
@Command(name = "puzzles")
final class PuzzlesCommand extends PrintingCommand {
    @Option(names = "--grade", paramLabel = "N")
    private Optional<Integer> grade = Optional.empty();

    @Option(names = "--idea", paramLabel = "IDEA")
    private Optional<String> idea = Optional.empty();

    @Option(names = "--today")
    private boolean today;

    @Override
    public void run() {
        if (today && (grade.isPresent() || idea.isPresent())) {
            throw new BadInput(words("puzzles.today-alone"));
        }
        Puzzles all = Puzzles.load();
        Puzzles graded = grade.map(PuzzlesCommand::grade).map(all::of).orElse(all);
        Puzzles chosen = idea.map(PuzzlesCommand::idea).map(graded::with).orElse(graded);
        for (Puzzle puzzle : today ? List.of(all.ofDay(LocalDate.now())) : chosen.all()) {
            out().println(puzzle.toObf());
        }
        out().flush();
    }

    private static PuzzleGrade grade(int number) {
        return PuzzleGrade.values()[within("--grade", number, 1, PuzzleGrade.values().length) - 1];
    }

    private static PuzzleIdea idea(String key) {
        List<String> keys = Stream.of(PuzzleIdea.values()).map(PuzzleIdea::key).toList();
        return Stream.of(PuzzleIdea.values())
                .filter(known -> known.key().equalsIgnoreCase(key))
                .findFirst()
                .orElseThrow(
                        () -> new BadInput(words("puzzles.no-idea", BadInput.excerpt(key), String.join(", ", keys))));
    }
}
