package org.asobiba.session;

import org.asobiba.core.text.Text;

/** Hears from a {@link GameHost}, on its thread. */
public interface HostListener {
    /** A new session has taken the place of any other. The listener shows it, and calls {@link Session#begin}. */
    <M, V, E> void opened(Session<M, V, E> session);

    /** A game for several is about to begin, and its table is to be set first. */
    void tableWanted();

    /** The session has ended for good. */
    void closed();

    /** Something that the player asked for cannot be done. */
    void refused(Text reason);

    /** The game's plug-in threw. Nothing more of it runs until the player starts another game. */
    void failed(Throwable failure);
}
