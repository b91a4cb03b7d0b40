package org.asobiba.ui;

import java.nio.file.Path;
import java.util.List;

/** An {@link Activity}'s open tab, as the window talks to it. Every call is on the UI thread. */
public interface ActivityTab {
    /** Gives one of its controls the keyboard. */
    void setFocus();

    /** Hears that another tab has come to the front or the window was minimised, and then that it shows again. */
    default void setShown(boolean shown) {}

    /** Takes what another tab of its plug-in has passed to {@link TabSite#openActivity}. */
    default void receive(Object request) {}

    /** Takes files that were opened or dropped, of which {@link Activity#opens} has accepted the first. */
    default void openFiles(List<Path> files) {}
}
