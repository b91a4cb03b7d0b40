package org.asobiba.storage;

import java.util.Optional;
import org.asobiba.core.text.Text;

/** Hears from the store, on any thread. */
public interface StoreListener {
    /** Something to tell the player once, such as that a damaged file was set aside. */
    default void notice(Text notice) {}

    /** Why nothing can be written, or nothing once writing works again. */
    default void trouble(Optional<Text> warning) {}

    /** A game has gained or lost its game in progress, its abandoned game or a result. A mere move is not told. */
    default void gameChanged(String gameId) {}

    /** A setting or a game's options changed. */
    default void settingsChanged() {}
}
