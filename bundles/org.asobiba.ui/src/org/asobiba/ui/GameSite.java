package org.asobiba.ui;

import java.util.function.Function;
import org.eclipse.swt.widgets.Composite;

/** The platform's side of a game's e4 part, which the part gets by injection. Games do not implement it. */
public interface GameSite {
    /**
     * Fills the part with the frame that all games share. The types must be those of the game's
     * {@link org.asobiba.core.Game}.
     *
     * @param boards makes a fresh board for each game or replay, so that nothing of an old game reaches a new one
     */
    <M, V, E> void show(Composite parent, Function<Table<M, V>, Board<M, V, E>> boards);
}
