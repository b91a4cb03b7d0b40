package org.asobiba.reversi.trainer;

import java.util.Random;

/** The latest positions of the training games, each with the value that it is to be given. */
final class Samples {
    private static final int FIELDS = 3;

    /** How many were ever added, and then a ring of samples. */
    private final long[] words;

    private final int capacity;
    private int window;

    Samples(int capacity) {
        this.capacity = capacity;
        words = new long[1 + FIELDS * capacity];
    }

    /** Everything, to store or to restore. */
    long[] words() {
        return words;
    }

    /** Draws from no more than so many of the latest from now on. */
    void drawFromLatest(int count) {
        window = count;
    }

    long added() {
        return words[0];
    }

    void add(long own, long other, int value) {
        int at = 1 + FIELDS * (int) (words[0]++ % capacity);
        words[at] = own;
        words[at + 1] = other;
        words[at + 2] = value;
    }

    /** A sample at random, from the newer half of all that were ever added, as the oldest labels are the worst. */
    int any(Random random) {
        int age = random.nextInt((int) Math.min(window, (added() + 1) / 2));
        return 1 + FIELDS * (int) ((added() - 1 - age) % capacity);
    }

    long own(int sample) {
        return words[sample];
    }

    long other(int sample) {
        return words[sample + 1];
    }

    int value(int sample) {
        return (int) words[sample + 2];
    }
}
