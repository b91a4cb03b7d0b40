package org.asobiba.akeome.model;

/** A cell of the well, counted from 0 at the top left. */
public record Place(int column, int row) {
    /** Whether two cells are neighbours. Diagonals count. */
    public boolean touches(Place other) {
        return Math.max(Math.abs(column - other.column), Math.abs(row - other.row)) == 1;
    }
}
