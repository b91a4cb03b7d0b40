package org.asobiba.ui;

import java.time.Duration;
import java.util.Map;
import org.eclipse.swt.widgets.Widget;

/**
 * The platform's side of an {@link Activity}'s tab. If anything that it runs throws, the tab shows the error. So it does
 * for the buttons, background work and {@link org.asobiba.ui.widgets.CellCanvas} that the toolkit makes inside the tab.
 */
public interface ActivitySite extends TabSite {

    /** Runs something once after a wait, unless the widget has been disposed of by then. */
    void after(Duration wait, Widget owner, Runnable action);

    /** An action for a listener of the activity's own, whose failure then shows in the tab. */
    Runnable guarded(Runnable action);

    /** Plays a sound, if sound is on. */
    void sound(Sound sound);

    /** Whether the person is a small child, who needs few words and no figures to compare with. */
    boolean isForSmallChild();

    /** The person's few entries for this activity, which are always at hand. Anything large belongs in a file. */
    Map<String, String> record();

    /** Sets entries of the record. A key has no spaces, a value is one line, and an empty value removes its entry. */
    void keep(Map<String, String> changes);

    /** The same at the end of an exercise. It gives the card that shows so many stars, with any sticker that was won. */
    StarCard award(int stars, Map<String, String> changes);
}
