package org.asobiba.reversi.view.school;

import java.util.List;
import java.util.Map;
import org.asobiba.core.text.Text;
import org.asobiba.ui.HelpTopic;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Surface;

/** One picture on the School's menu, and what lies behind it. Home makes these at the start, so they hold nothing. */
public interface SchoolSection {
    /** Its name on the menu. */
    Text name();

    /** Paints its picture on a panel, in a box of about 3 by 2. */
    void paint(Surface surface, Box box);

    /** A few words under its name, such as how far the person has come. */
    Text line(Map<String, String> record);

    /** Its steps of the School's ladder, with keys that no other section has, and the stars from 0 to 3 of each. */
    default Map<String, Integer> stars(Map<String, String> record) {
        return Map.of();
    }

    /** Its part of the School's page in Help. */
    default List<HelpTopic> help() {
        return List.of();
    }

    /** Shows its first screen. */
    void open(SchoolTab school);

    /** Shows what another tab has asked for, if the request is one of its own. */
    default void receive(SchoolTab school, Object request) {}
}
