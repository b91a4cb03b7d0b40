package org.asobiba.reversi.view.school.practice;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.school.puzzles.PuzzleGrade;
import org.asobiba.reversi.school.puzzles.PuzzleIdea;
import org.asobiba.reversi.school.puzzles.PuzzleProgress;
import org.asobiba.reversi.school.puzzles.Puzzles;
import org.asobiba.reversi.view.school.PictureMenu;
import org.asobiba.reversi.view.school.SchoolTab;
import org.asobiba.ui.draw.Drawing;

/** The ways into the puzzles: one that suits the person, the day's, by grade and by idea. */
final class PuzzleMenus {
    private final SchoolTab school;
    private final Puzzles puzzles;

    PuzzleMenus(SchoolTab school, Puzzles puzzles) {
        this.school = school;
        this.puzzles = puzzles;
    }

    /** Shows the first menu, with the keyboard on the item at this place. */
    void show(int focus) {
        List<PictureMenu.Item> items = new ArrayList<>();
        items.add(item(
                PracticeTexts.of("puzzles.next"),
                PracticeTexts.of("puzzles.next.line"),
                PracticeArt.PUZZLE,
                () -> serve(puzzles, () -> show(0))));
        items.add(dayItem());
        items.add(item(
                PracticeTexts.of("puzzles.ideas"),
                PracticeTexts.of("puzzles.ideas.line"),
                PracticeArt.of(PuzzleIdea.PARITY),
                () -> showIdeas(0)));
        for (PuzzleGrade grade : PuzzleGrade.values()) {
            int place = items.size();
            items.add(new PictureMenu.Item(
                    grade.label(),
                    count(puzzles.of(grade)),
                    (surface, box) -> PracticeArt.paintGrade(surface, box, grade),
                    OptionalInt.of(progress().stars(grade)),
                    () -> serve(puzzles.of(grade), () -> show(place))));
        }
        school.show(page ->
                new PictureMenu(page, PracticeTexts.of("puzzles"), Optional.of(school::showMenu), items, focus));
    }

    private PictureMenu.Item dayItem() {
        LocalDate shown = LocalDate.now();
        boolean done = progress().hasFinished(shown);
        return item(
                PracticeTexts.of("puzzles.day"),
                done
                        ? PracticeTexts.of("puzzles.day.done")
                        : puzzles.ofDay(shown).grade().label(),
                (surface, box) -> PracticeArt.paintDay(surface, box, shown.getDayOfMonth(), done),
                () -> {
                    // The menu may have stood open past midnight.
                    LocalDate today = LocalDate.now();
                    PuzzleScreen.show(
                            school,
                            puzzles.ofDay(today),
                            Optional.of(today),
                            () -> serve(puzzles, () -> show(0)),
                            () -> show(1));
                });
    }

    private void showIdeas(int focus) {
        List<PictureMenu.Item> items = Stream.of(PuzzleIdea.values())
                .map(idea -> item(
                        idea.label(),
                        count(puzzles.with(idea)),
                        PracticeArt.of(idea),
                        () -> serve(puzzles.with(idea), () -> showIdeas(idea.ordinal()))))
                .toList();
        school.show(page ->
                new PictureMenu(page, PracticeTexts.of("puzzles.ideas"), Optional.of(() -> show(2)), items, focus));
    }

    private void serve(Puzzles among, Runnable back) {
        PuzzleScreen.show(school, progress().next(among), Optional.empty(), () -> serve(among, back), back);
    }

    private Text count(Puzzles among) {
        return Text.of(progress().solved(among) + " / " + among.all().size());
    }

    private PuzzleProgress progress() {
        return new PuzzleProgress(school.site().record());
    }

    private static PictureMenu.Item item(Text name, Text line, Drawing picture, Runnable chosen) {
        return new PictureMenu.Item(name, line, picture, OptionalInt.empty(), chosen);
    }
}
