package org.asobiba.akeome.model;

import java.time.Duration;

/**
 * All that is settled before a game of Akeome.
 *
 * @param hintTicks how long a word may lie unfound before it is shown, or 0 for never
 */
public record AkeomeSettings(
        Size size, Duration tickLength, Waves waves, Celebration celebration, int hintTicks, Wording wording) {

    /** The size of the well, in cells. */
    public record Size(int columns, int rows) {}

    /**
     * How balls arrive.
     *
     * @param interval the ticks between waves in the first year
     * @param density each column's chance of a ball, in percent
     * @param speedUp how much more often waves come for each year scored, in percent of the first rate
     * @param refill the most ticks to the next wave once the balls have landed with no word among them, or 0 for no limit
     */
    public record Waves(int interval, int density, int speedUp, int refill) {
        /** Any faster, and a new ball would still be falling through the top rows. */
        private static final int SHORTEST_INTERVAL = 3;

        /** The ticks between waves after so many years. */
        public int intervalAfter(int years) {
            long rate = 100 + (long) speedUp * years;
            return (int) Math.max(SHORTEST_INTERVAL, (interval * 100L + rate / 2) / rate);
        }
    }

    /**
     * What follows a word, counting its tick as 0.
     *
     * @param sweepTick when the bottom rows turn into 祝
     * @param vanishTick when all gold vanishes
     * @param rows how many rows are swept
     */
    public record Celebration(int sweepTick, int vanishTick, int rows) {}

    /**
     * What the balls say.
     *
     * @param word the letters to trace
     * @param answer the gold letters that they turn into, one for one
     *
     */
    public record Wording(Word word, Word answer) {}

    /** The letters to trace. */
    public Word word() {
        return wording.word();
    }
}
