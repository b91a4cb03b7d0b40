package org.asobiba.ui;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * What any plug-in's tab may ask of the window, for the person whose tab it is. A game's part gets it by injection.
 * Call it on the UI thread. Answers come there too, and are dropped once the tab has closed. The platform implements it.
 */
public interface TabSite {
    /** Brings an {@link Activity}'s tab to the front, and hands it a request that only its plug-in understands. */
    void openActivity(String activityId, Object request);

    /** Brings a game's tab to the front, with the game as it was left or else a new one. */
    void openGame(String gameId);

    /**
     * Starts a game in its tab. One that is under way there is set aside, as by New game.
     *
     * @param level the key of a level, or empty for the person's present one
     * @param options values by key that differ from the person's, for this game alone
     * @param deal a deal that was set up, which makes the game practice; or empty for a fresh one
     */
    void startGame(String gameId, String level, Map<String, String> options, String deal);

    /**
     * A text that is kept with the person, and is removed and restored with them. A guest's lasts until the program ends.
     *
     * @param name in the form of a game's id, starting with the plug-in's. Tabs that give the same name share the text.
     * @param version of its format. A file of a later version reads as none, and is never overwritten.
     */
    StoredText personFile(String name, int version);

    /** The same for the whole household. */
    StoredText householdFile(String name, int version);

    /** Gives all of the person's results in a game, oldest first: soon, and again whenever they change. */
    void followResults(String gameId, Consumer<List<PastResult>> listener);

    /** Gives the person's recent and unfinished games of one kind, newest first. */
    void recentGames(String gameId, Consumer<List<PastGame>> done);
}
