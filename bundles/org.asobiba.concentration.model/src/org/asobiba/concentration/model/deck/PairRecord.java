package org.asobiba.concentration.model.deck;

import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * How one person has done with one pair, in the turns that were no matter of luck.
 *
 * @param streak the finds since the last miss
 */
public record PairRecord(int misses, int finds, int streak) {
    private static final Pattern TEXT = Pattern.compile("([0-9]{1,9}) ([0-9]{1,9}) ([0-9]{1,9})");
    private static final int STREAK_TO_MEND = 2;

    /** In the order in which a page lists them. */
    public enum Knowledge {
        /** Missed, and not found twice running since. */
        WEAK,
        KNOWN,
        UNTRIED
    }

    /** A pair's entry in a person's record. One that is missing or damaged is a fresh start. */
    public static PairRecord of(PairId pair, Map<String, String> record) {
        Matcher counts = TEXT.matcher(record.getOrDefault(pair.key(), ""));
        return counts.matches()
                ? new PairRecord(
                        Integer.parseInt(counts.group(1)),
                        Integer.parseInt(counts.group(2)),
                        Integer.parseInt(counts.group(3)))
                : new PairRecord(0, 0, 0);
    }

    public String text() {
        return misses + " " + finds + " " + streak;
    }

    public PairRecord after(boolean found) {
        return found ? new PairRecord(misses, finds + 1, streak + 1) : new PairRecord(misses + 1, finds, 0);
    }

    public Knowledge knowledge() {
        if (misses > 0 && streak < STREAK_TO_MEND) {
            return Knowledge.WEAK;
        }
        return finds == 0 ? Knowledge.UNTRIED : Knowledge.KNOWN;
    }
}
