package org.asobiba.reversi.view.school;

/** What fills the School's tab for a while. It is over when its parent is disposed of. */
@FunctionalInterface
public interface SchoolScreen {
    /** Gives one of its controls the keyboard. */
    void setFocus();

    /** Hears that the tab has been hidden, or shows again. */
    default void setShown(boolean shown) {}
}
