package org.asobiba.session;

/** Whether the player is looking at a game. */
public enum Attention {
    /** Its tab is in front, in the active window. */
    PRESENT,
    /** A menu is open. Play goes on by itself when that closes. */
    IN_MENU,
    /** Another tab, a dialog or another program is in front, or the window is minimised. */
    AWAY
}
