package org.asobiba.ui;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.asobiba.core.text.Text;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Surface;
import org.eclipse.swt.widgets.Composite;

/**
 * A tab that is not a game, such as a school or a study board: a Declarative Services component with this interface
 * and the property {@link #ID}. The View menu lists it. Unless it is on Home, its class is not loaded until it is used.
 */
public interface Activity {
    /** The service property that gives its id, in the form of a game's. No game may have the same. */
    String ID = "asobiba.activity";

    /** The service property that, set to {@code true}, gives it a tile on Home and makes its stars count. */
    String ON_HOME = "asobiba.home";

    /** Its name, on its tab and in menus. */
    Text name();

    /** Paints the picture on its tile, whose middle is also its tab's. The box is about twice as wide as it is high. */
    void paintTile(Surface surface, Box box);

    /**
     * Fills a new tab for the current person. The parent has no layout yet. It is disposed of when the tab closes, as it
     * does when somebody else starts to play or the plug-in goes, and files can still be written from a listener for that.
     */
    ActivityTab open(Composite parent, ActivitySite site);

    /** A line for its tile, from the person's {@link ActivitySite#record}. */
    default Text summary(Map<String, String> record) {
        return Text.NONE;
    }

    /** Every step of its ladder, with the stars from 0 to 3 that a person's record has earned there. */
    default Map<String, Integer> stars(Map<String, String> record) {
        return Map.of();
    }

    /** Its page in Help, if it has one. */
    default List<HelpTopic> help() {
        return List.of();
    }

    /**
     * Whether {@link ActivityTab#openFiles} can open a file that is not a save. A game that opens it too comes first,
     * unless this tab is in front. This is called off the UI thread.
     */
    default boolean opens(Path file) {
        return false;
    }
}
