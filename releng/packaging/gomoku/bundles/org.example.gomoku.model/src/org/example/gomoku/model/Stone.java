package org.example.gomoku.model;

/** A colour. Black sits in seat 0, and moves first. */
public enum Stone {
    BLACK,
    WHITE;

    public static Stone ofSeat(int seat) {
        return values()[seat];
    }

    public int seat() {
        return ordinal();
    }

    public Stone other() {
        return this == BLACK ? WHITE : BLACK;
    }
}
