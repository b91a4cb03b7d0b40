package org.asobiba.concentration.model;

import java.util.List;
import java.util.Objects;

/**
 * The players, in the order of their turns.
 *
 * @param first the seat that starts
 */
public record Seating(List<SeatSettings> seats, int first) {
    public Seating {
        seats = List.copyOf(seats);
        Objects.checkIndex(first, seats.size());
    }

    public int size() {
        return seats.size();
    }

    int after(int seat) {
        return (seat + 1) % size();
    }
}
