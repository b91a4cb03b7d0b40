package org.asobiba.storage;

import java.util.Optional;
import org.asobiba.core.text.Text;

/** Hears from the store, on any thread. */
public interface StoreListener {
    /** Something to tell the player once, such as that a damaged file was set aside. */
    default void notice(Text notice) {}

    /** Why nothing can be written, or nothing once writing works again. */
    default void trouble(Optional<Text> warning) {}

    /** A game of anybody's has been loaded, or has gained or lost a stored game or a result. A mere move is not told. */
    default void gameChanged(String gameId) {}

    /** A person was added, changed or removed, or somebody else is now the current person. */
    default void peopleChanged() {}

    /** A setting or a game's options changed, or those of another person now apply. */
    default void settingsChanged() {}
}
