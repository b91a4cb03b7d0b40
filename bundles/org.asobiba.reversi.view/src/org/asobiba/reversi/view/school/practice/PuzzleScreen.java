package org.asobiba.reversi.view.school.practice;

import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.school.puzzles.Puzzle;
import org.asobiba.reversi.school.puzzles.PuzzleGrade;
import org.asobiba.reversi.school.puzzles.PuzzleIdea;
import org.asobiba.reversi.school.puzzles.PuzzleProgress;
import org.asobiba.reversi.view.board.ReversiTexts;
import org.asobiba.reversi.view.school.ExerciseScreen;
import org.asobiba.reversi.view.school.SchoolTab;
import org.asobiba.ui.ActivitySite;
import org.asobiba.ui.widgets.Widgets;

/** One puzzle, and the person's progress from it. */
final class PuzzleScreen implements ChallengeRun.Host {
    private final ActivitySite site;
    private final ExerciseScreen screen;
    private final Puzzle puzzle;
    private final Optional<LocalDate> day;
    private final Runnable next;

    private PuzzleScreen(
            ActivitySite site, ExerciseScreen screen, Puzzle puzzle, Optional<LocalDate> day, Runnable next) {
        this.site = site;
        this.screen = screen;
        this.puzzle = puzzle;
        this.day = day;
        this.next = next;
    }

    /** Shows a puzzle, which may be that of a day. */
    static void show(SchoolTab school, Puzzle puzzle, Optional<LocalDate> day, Runnable next, Runnable back) {
        Text title = PracticeTexts.of(
                day.isPresent() ? "puzzle.title.day" : "puzzle.title",
                puzzle.grade().label());
        DiscColour solver = puzzle.position().toMove();
        school.show(page -> {
            ExerciseScreen screen = new ExerciseScreen(page, school.site(), title, back);
            PuzzleScreen host = new PuzzleScreen(school.site(), screen, puzzle, day, next);
            host.showProgress();
            new ChallengeRun(screen, Widgets.background(page), school.site(), puzzle, host)
                    .start(
                            PracticeTexts.of("puzzle.head", ReversiTexts.name(solver)),
                            PracticeTexts.of("puzzle.task", ReversiTexts.name(solver.opponent())));
            return screen;
        });
    }

    @Override
    public void missed() {
        site.keep(progress().after(puzzle, false));
    }

    @Override
    public void solved(boolean clean, Text words) {
        PuzzleGrade grade = puzzle.grade();
        int starsBefore = progress().stars(grade);
        Map<String, String> changes = new HashMap<>(clean ? progress().after(puzzle, true) : Map.of());
        day.map(PuzzleProgress::finishing).ifPresent(changes::putAll);
        Map<String, String> record = new HashMap<>(site.record());
        record.putAll(changes);
        int stars = new PuzzleProgress(record).stars(grade);
        Text more = Text.NONE;
        if (stars > starsBefore) {
            screen.panel().showAward(site.award(stars, changes));
            screen.panel().setProgress(0, 0);
        } else {
            site.keep(changes);
            showProgress();
            more = progress().isSolved().test(puzzle) ? toNextStar() : PracticeTexts.of("puzzle.again");
        }
        Text ideas =
                Text.join(" · ", puzzle.ideas().stream().map(PuzzleIdea::label).toList());
        screen.panel()
                .say(
                        PracticeTexts.of("puzzle.solved"),
                        Text.join("\n", List.of(words, PracticeTexts.of("puzzle.ideas", ideas), more)));
        screen.panel().offerNext(next);
    }

    @Override
    public void skipped(boolean clean) {
        if (clean) {
            site.keep(progress().skipping(puzzle));
        }
        next.run();
    }

    private Text toNextStar() {
        OptionalInt left = progress().toNextStar(puzzle.grade());
        return left.isPresent() ? PracticeTexts.of("puzzle.to-star", left.getAsInt()) : Text.NONE;
    }

    /** A bead for each puzzle between the grade's last star and its next. */
    private void showProgress() {
        int done = progress().sinceLastStar(puzzle.grade());
        OptionalInt left = progress().toNextStar(puzzle.grade());
        screen.panel().setProgress(done, left.isPresent() ? done + left.getAsInt() : 0);
    }

    private PuzzleProgress progress() {
        return new PuzzleProgress(site.record());
    }
}
