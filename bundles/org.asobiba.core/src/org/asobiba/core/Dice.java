package org.asobiba.core;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * Seeded chance that gives the same throws on every machine and in every release: SplitMix64, with rejection
 * sampling for ranges and a Fisher–Yates shuffle. Dice belong to one thread.
 */
public final class Dice {
    private static final long GOLDEN_GAMMA = 0x9E3779B97F4A7C15L;

    private long state;

    /** Dice that start from a seed, or go on from an earlier {@link #state()}. */
    public Dice(long seed) {
        state = seed;
    }

    /** Where these dice stand. Rules that roll during play keep this number in their immutable state. */
    public long state() {
        return state;
    }

    /** Any 64 bits. */
    public long nextLong() {
        state += GOLDEN_GAMMA;
        long mixed = (state ^ (state >>> 30)) * 0xBF58476D1CE4E5B9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
        return mixed ^ (mixed >>> 31);
    }

    /** A number from 0 up to, but not including, the bound. Each is equally likely. */
    public int nextInt(int bound) {
        if (bound <= 0) {
            throw new IllegalArgumentException("bound must be positive: " + bound);
        }
        long evenlyDivisible = Long.MAX_VALUE - Long.MAX_VALUE % bound;
        long thrown = nextLong() >>> 1;
        while (thrown >= evenlyDivisible) {
            thrown = nextLong() >>> 1;
        }
        return (int) (thrown % bound);
    }

    /** One of the choices, or nothing if there are none. */
    public <T> Optional<T> pick(List<T> choices) {
        return choices.isEmpty() ? Optional.empty() : Optional.of(choices.get(nextInt(choices.size())));
    }

    /** The items in a random order. */
    public <T> List<T> shuffled(List<T> items) {
        List<T> result = new ArrayList<>(items);
        for (int last = result.size() - 1; last > 0; last--) {
            Collections.swap(result, last, nextInt(last + 1));
        }
        return result;
    }
}
