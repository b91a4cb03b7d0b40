package org.asobiba.reversi.view.school.drills;

import java.util.List;
import java.util.Map;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;
import org.asobiba.reversi.school.drills.DrillProgress;
import org.asobiba.reversi.school.drills.OpeningFamily;
import org.asobiba.reversi.view.school.SchoolArt;
import org.asobiba.reversi.view.school.SchoolSection;
import org.asobiba.reversi.view.school.SchoolTab;
import org.asobiba.ui.HelpTopic;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Surface;

/** The opening drills, on the School's menu: a family, then one of its openings, then a colour. */
public final class DrillsSection implements SchoolSection {
    static final Messages MESSAGES = Messages.beside(DrillsSection.class);

    @Override
    public Text name() {
        return MESSAGES.text("name");
    }

    @Override
    public void paint(Surface surface, Box box) {
        SchoolArt.paintBook(surface, box);
    }

    @Override
    public Text line(Map<String, String> record) {
        long learnt = new DrillProgress(record).learnt();
        return learnt == 0 ? MESSAGES.text("line") : MESSAGES.text("learnt", learnt);
    }

    @Override
    public Map<String, Integer> stars(Map<String, String> record) {
        return new DrillProgress(record).ladder();
    }

    @Override
    public List<HelpTopic> help() {
        return List.of(new HelpTopic(name(), MESSAGES.text("help"), SchoolArt::paintBook));
    }

    @Override
    public void open(SchoolTab school) {
        new DrillMenus(school).showFamilies(OpeningFamily.TIGER);
    }
}
