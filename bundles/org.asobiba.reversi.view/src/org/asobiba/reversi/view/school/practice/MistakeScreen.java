package org.asobiba.reversi.view.school.practice;

import java.time.LocalDate;
import java.util.List;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.school.mistakes.OwnMistake;
import org.asobiba.reversi.school.mistakes.Retry;
import org.asobiba.reversi.view.board.ReversiTexts;
import org.asobiba.reversi.view.board.SquareMark;
import org.asobiba.reversi.view.school.ExerciseScreen;
import org.asobiba.reversi.view.school.SchoolTab;
import org.asobiba.ui.ActivitySite;
import org.asobiba.ui.widgets.Widgets;

/** One of a row of mistakes to try again. */
final class MistakeScreen implements ChallengeRun.Host {
    /** More beads than this are too small to see. */
    private static final int MAX_BEADS = 20;

    private final ActivitySite site;
    private final ExerciseScreen screen;
    private final OwnMistake mistake;
    private final int index;
    private final int count;
    private final Runnable next;

    private MistakeScreen(
            ActivitySite site, ExerciseScreen screen, OwnMistake mistake, int index, int count, Runnable next) {
        this.site = site;
        this.screen = screen;
        this.mistake = mistake;
        this.index = index;
        this.count = count;
        this.next = next;
    }

    /** Shows the mistakes in turn from the one at this place, and leaves after the last. */
    static void show(SchoolTab school, List<OwnMistake> mistakes, int index, Runnable leave) {
        OwnMistake mistake = mistakes.get(index);
        Runnable next = index == mistakes.size() - 1 ? leave : () -> show(school, mistakes, index + 1, leave);
        school.show(page -> {
            Text title = PracticeTexts.of("mistake.title", index + 1, mistakes.size());
            ExerciseScreen screen = new ExerciseScreen(page, school.site(), title, leave);

            MistakeScreen host = new MistakeScreen(school.site(), screen, mistake, index, mistakes.size(), next);
            host.showProgress(index);
            new ChallengeRun(screen, Widgets.background(page), school.site(), new Retry(mistake), host)
                    .start(
                            PracticeTexts.of("mistake.head"),
                            PracticeTexts.of(
                                    "mistake.task",
                                    ReversiTexts.name(mistake.position().toMove()),
                                    mistake.played()));
            return screen;
        });
    }

    @Override
    public ExerciseScreen.Marks marks() {
        return ExerciseScreen.Marks.on(
                mistake.played().bit(), PracticeTexts.of("mistake.played"), SquareMark.FORBIDDEN::paint);
    }

    @Override
    public void missed() {
        MistakeFile.update(site, book -> book.after(mistake, false, LocalDate.now()));
    }

    @Override
    public void solved(boolean clean, Text words) {
        if (clean) {
            MistakeFile.update(site, book -> book.after(mistake, true, LocalDate.now()));
        }
        showProgress(index + 1);
        screen.panel().say(PracticeTexts.of("mistake.solved"), words);
        screen.panel()
                .offerMain(PracticeTexts.of(index == count - 1 ? "finish" : "next"), Widgets.StandardIcon.NEXT, next);
    }

    @Override
    public void skipped(boolean clean) {
        next.run();
    }

    private void showProgress(int done) {
        screen.panel().setProgress(done, count <= MAX_BEADS ? count : 0);
    }
}
