package org.asobiba.reversi.view.school.lessons;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.school.lessons.Lesson;
import org.asobiba.reversi.school.lessons.LessonProgress;
import org.asobiba.reversi.school.lessons.Lessons;
import org.asobiba.reversi.view.board.Diagram;
import org.asobiba.reversi.view.school.PictureMenu;
import org.asobiba.reversi.view.school.SchoolArt;
import org.asobiba.reversi.view.school.SchoolSection;
import org.asobiba.reversi.view.school.SchoolTab;
import org.asobiba.ui.HelpTopic;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Surface;

/** The lessons, on the School's menu. */
public final class LessonsSection implements SchoolSection {
    static final Messages MESSAGES = Messages.beside(LessonsSection.class);

    @Override
    public Text name() {
        return MESSAGES.text("name");
    }

    @Override
    public void paint(Surface surface, Box box) {
        SchoolArt.paintTeacher(surface, box);
    }

    @Override
    public Text line(Map<String, String> record) {
        int finished = new LessonProgress(record).finished();
        return finished == 0 ? MESSAGES.text("start-here") : MESSAGES.text("finished", finished, Lessons.IDS.size());
    }

    @Override
    public Map<String, Integer> stars(Map<String, String> record) {
        return new LessonProgress(record).ladder();
    }

    @Override
    public List<HelpTopic> help() {
        return List.of(new HelpTopic(name(), MESSAGES.text("help"), SchoolArt::paintTeacher));
    }

    @Override
    public void open(SchoolTab school) {
        showMenu(
                school,
                new LessonProgress(school.site().record())
                        .next()
                        .map(Lessons.IDS::indexOf)
                        .orElse(0));
    }

    static void showMenu(SchoolTab school, int focused) {
        school.prepare(
                () -> Lessons.IDS.stream().map(Lessons::load).toList(), lessons -> showMenu(school, lessons, focused));
    }

    private static void showMenu(SchoolTab school, List<Lesson> lessons, int focused) {
        LessonProgress progress = new LessonProgress(school.site().record());
        List<PictureMenu.Item> items = lessons.stream()
                .map(lesson -> new PictureMenu.Item(
                        MESSAGES.text("numbered", Lessons.IDS.indexOf(lesson.id()) + 1, lesson.title()),
                        Text.NONE,
                        new Diagram(lesson.picture()),
                        OptionalInt.of(progress.stars(lesson.id())),
                        () -> LessonPlayer.start(school, lesson)))
                .toList();
        school.show(
                page -> new PictureMenu(page, MESSAGES.text("name"), Optional.of(school::showMenu), items, focused));
    }
}
