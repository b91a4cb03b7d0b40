package org.asobiba.reversi.view.school;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.view.board.Keycaps;
import org.asobiba.reversi.view.school.drills.DrillsSection;
import org.asobiba.reversi.view.school.lessons.LessonsSection;
import org.asobiba.reversi.view.school.practice.MistakeSection;
import org.asobiba.reversi.view.school.practice.PuzzleSection;
import org.asobiba.reversi.view.school.practice.RatingSection;
import org.asobiba.ui.Activity;
import org.asobiba.ui.ActivitySite;
import org.asobiba.ui.ActivityTab;
import org.asobiba.ui.HelpTopic;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Surface;
import org.eclipse.swt.widgets.Composite;
import org.osgi.service.component.annotations.Component;

/** The Reversi School, as Home and Help show it. */
@Component(
        service = Activity.class,
        property = {Activity.ID + "=reversi-school", Activity.ON_HOME + "=true"})
public final class SchoolActivity implements Activity {
    /** Its id, for {@link TabSite#openActivity}. */
    public static final String SCHOOL_ID = "reversi-school";

    static final Messages MESSAGES = Messages.beside(SchoolActivity.class);

    /** In the order of the menu. */
    private final List<SchoolSection> sections = List.of(
            new LessonsSection(), new DrillsSection(), new PuzzleSection(), new MistakeSection(), new RatingSection());

    @Override
    public Text name() {
        return MESSAGES.text("name");
    }

    @Override
    public void paintTile(Surface surface, Box box) {
        SchoolArt.paintTile(surface, box);
    }

    @Override
    public Text summary(Map<String, String> record) {
        return MESSAGES.text("summary");
    }

    @Override
    public Map<String, Integer> stars(Map<String, String> record) {
        Map<String, Integer> stars = new HashMap<>();
        sections.forEach(section -> stars.putAll(section.stars(record)));
        return stars;
    }

    @Override
    public List<HelpTopic> help() {
        return Stream.concat(
                        sections.stream().flatMap(section -> section.help().stream()),
                        Stream.of(new HelpTopic(
                                MESSAGES.text("help.keys"), MESSAGES.text("help.keys.body"), new Keycaps("d3i"))))
                .toList();
    }

    @Override
    public ActivityTab open(Composite parent, ActivitySite site) {
        return new SchoolTab(parent, site, sections);
    }
}
