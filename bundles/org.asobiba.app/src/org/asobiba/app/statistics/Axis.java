package org.asobiba.app.statistics;

import java.util.List;
import java.util.stream.LongStream;

/** A scale of round whole numbers that spans some scores. */
record Axis(long low, long high, long step) {
    private static final int MAX_STEPS = 4;

    static Axis spanning(int least, int most) {
        for (long power = 1; ; power *= 10) {
            for (long step : List.of(power, 2 * power, 5 * power)) {
                long low = Math.floorDiv(least, step) * step;
                long high = Math.max(-Math.floorDiv(-(long) most, step) * step, low + step);
                if (high - low <= MAX_STEPS * step) {
                    return new Axis(low, high, step);
                }
            }
        }
    }

    List<Long> marks() {
        return LongStream.iterate(low, mark -> mark <= high, mark -> mark + step)
                .boxed()
                .toList();
    }

    /** From 0 at the low end to 1 at the high. */
    double place(long score) {
        return (double) (score - low) / (high - low);
    }
}
