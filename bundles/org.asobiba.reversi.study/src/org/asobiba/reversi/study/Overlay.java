package org.asobiba.reversi.study;

/** What the study board can show besides the discs. */
public enum Overlay {
    /** The engine's value of every legal move. */
    VALUES,
    /** The order in which the discs were played. */
    NUMBERS,
    /** The discs that can never be turned. */
    STABLE,
    /** The discs that the move under the pointer would turn. */
    FLIPS
}
