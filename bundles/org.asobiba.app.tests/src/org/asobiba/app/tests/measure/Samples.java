package org.asobiba.app.tests.measure;

import java.util.List;
import java.util.Locale;
import java.util.concurrent.CopyOnWriteArrayList;

/** Measured times, in milliseconds. */
final class Samples {
    private final List<Double> millis = new CopyOnWriteArrayList<>();

    void addSince(long startNanos) {
        add((System.nanoTime() - startNanos) / 1e6);
    }

    void add(double value) {
        millis.add(value);
    }

    int count() {
        return millis.size();
    }

    double percentile(int percent) {
        List<Double> sorted = millis.stream().sorted().toList();
        return sorted.get(Math.max(0, (int) Math.ceil(sorted.size() * percent / 100.0) - 1));
    }

    @Override
    public String toString() {
        return String.format(
                Locale.ROOT,
                "median %5.1f  p99 %5.1f  most %5.1f ms (%d)",
                percentile(50),
                percentile(99),
                percentile(100),
                count());
    }
}
