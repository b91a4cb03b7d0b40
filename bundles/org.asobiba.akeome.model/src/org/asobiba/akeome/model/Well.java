package org.asobiba.akeome.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.eclipse.jdt.annotation.Nullable;

/** The balls in the well. Immutable. */
public final class Well {
    /** A pile with no more free rows than this above it is close to ending the game. */
    private static final int DANGER_ROWS = 2;

    private final AkeomeSettings.Size size;
    private final @Nullable Ball[] cells;

    /** Whether the last tick moved nothing. Most ticks find it so, which makes a long game quick to replay. */
    private final boolean settled;

    private Well(AkeomeSettings.Size size, @Nullable Ball[] cells, boolean settled) {
        this.settled = settled;
        this.size = size;
        this.cells = cells;
    }

    static Well empty(AkeomeSettings.Size size) {
        return new Well(size, new @Nullable Ball[size.columns() * size.rows()], true);
    }

    /** Its columns and rows. */
    public AkeomeSettings.Size size() {
        return size;
    }

    /** The ball in a cell. There is none outside the well. */
    public Optional<Ball> at(int column, int row) {
        boolean inside = column >= 0 && column < size.columns() && row >= 0 && row < size.rows();
        Ball ball = inside ? cells[indexOf(column, row)] : null;
        return ball == null ? Optional.empty() : Optional.of(ball);
    }

    /** The ball with this id, if it is in the well. */
    public Optional<Ball> find(int id) {
        for (Ball ball : cells) {
            if (ball != null && ball.id() == id) {
                return Optional.of(ball);
            }
        }
        return Optional.empty();
    }

    /** Every ball, in reading order. */
    public List<Ball> balls() {
        List<Ball> balls = new ArrayList<>();
        for (Ball ball : cells) {
            if (ball != null) {
                balls.add(ball);
            }
        }
        return balls;
    }

    /** The number of rows above a column's pile. Balls that are still falling are not part of it. */
    public int freeRows(int column) {
        int free = size.rows();
        while (free > 0 && cells[indexOf(column, free - 1)] != null) {
            free--;
        }
        return free;
    }

    /** Whether a ball has landed on its column's pile. */
    public boolean hasLanded(Ball ball) {
        return ball.place().row() >= freeRows(ball.place().column());
    }

    /** Whether a column's pile is near the top. */
    public boolean isInDanger(int column) {
        return freeRows(column) <= DANGER_ROWS;
    }

    /** Whether any pile is near the top. */
    public boolean isInDanger() {
        return IntStream.range(0, size.columns()).anyMatch(this::isInDanger);
    }

    boolean isSettled() {
        return settled;
    }

    boolean isTopRowTaken() {
        return IntStream.range(0, size.columns()).anyMatch(column -> cells[column] != null);
    }

    /** The well with these balls in their places, instead of whatever was there. */
    Well with(List<Ball> balls) {
        @Nullable Ball[] changed = cells.clone();
        balls.forEach(
                ball -> changed[indexOf(ball.place().column(), ball.place().row())] = ball);
        return new Well(size, changed, false);
    }

    Well without(List<Ball> balls) {
        @Nullable Ball[] changed = cells.clone();
        balls.forEach(
                ball -> changed[indexOf(ball.place().column(), ball.place().row())] = null);
        return new Well(size, changed, false);
    }

    /** Every ball with an empty cell below falls one row, lowest first. */
    Well afterFall() {
        if (settled) {
            return this;
        }
        boolean moved = false;
        @Nullable Ball[] changed = cells.clone();
        for (int index = changed.length - 1; index >= 0; index--) {
            Ball ball = changed[index];
            if (ball == null) {
                continue;
            }
            int below = index + size.columns();
            if (below < changed.length && changed[below] == null) {
                changed[below] = ball.lowered();
                changed[index] = null;
                moved = true;
            } else {
                changed[index] = ball.atRest();
            }
        }
        return new Well(size, changed, !moved);
    }

    private int indexOf(int column, int row) {
        return row * size.columns() + column;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Well well && size.equals(well.size) && Arrays.equals(cells, well.cells);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(cells);
    }

    @Override
    public String toString() {
        return balls().toString();
    }
}
