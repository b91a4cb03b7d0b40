package org.asobiba.reversi.view.school.practice;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.school.puzzles.PuzzleGrade;
import org.asobiba.reversi.school.puzzles.PuzzleProgress;
import org.asobiba.reversi.school.puzzles.Puzzles;
import org.asobiba.reversi.view.school.SchoolSection;
import org.asobiba.reversi.view.school.SchoolTab;
import org.asobiba.ui.HelpTopic;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.widgets.Widgets;

/** The puzzles, whose grades are steps of the School's ladder. */
public final class PuzzleSection implements SchoolSection {
    @Override
    public Text name() {
        return PracticeTexts.of("puzzles");
    }

    @Override
    public void paint(Surface surface, Box box) {
        PracticeArt.PUZZLE.draw(surface, box);
    }

    @Override
    public Text line(Map<String, String> record) {
        int solved = Stream.of(PuzzleGrade.values())
                .mapToInt(new PuzzleProgress(record)::solved)
                .sum();
        return PracticeTexts.of(solved == 0 ? "puzzles.line.none" : "puzzles.line", solved);
    }

    @Override
    public Map<String, Integer> stars(Map<String, String> record) {
        return Stream.of(PuzzleGrade.values())
                .collect(
                        Collectors.toMap(grade -> "puzzle-grade-" + grade.number(), new PuzzleProgress(record)::stars));
    }

    @Override
    public List<HelpTopic> help() {
        return List.of(new HelpTopic(name(), PracticeTexts.of("puzzles.help"), PracticeArt.PUZZLE));
    }

    @Override
    public void open(SchoolTab school) {
        Widgets.background(BlankScreen.show(school))
                .start(task -> Puzzles.load(), puzzles -> new PuzzleMenus(school, puzzles).show(0), never -> {});
    }
}
