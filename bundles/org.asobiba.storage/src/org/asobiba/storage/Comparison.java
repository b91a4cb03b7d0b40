package org.asobiba.storage;

import java.util.List;
import java.util.Locale;
import org.asobiba.core.match.Setup;
import org.asobiba.core.text.Messages;
import org.asobiba.core.text.Text;

/**
 * How a result stands beside the earlier ones of its table.
 *
 * @param words one line for the end of the game, which may be empty
 */
public record Comparison(Rank rank, Text words) {
    private static final Messages MESSAGES = Messages.beside(Comparison.class);

    /** Nothing to say, as for a game between computers. */
    public static final Comparison NONE = new Comparison(Rank.UNRANKED, Text.NONE);

    static final Comparison COUNTED_BEFORE = new Comparison(Rank.UNRANKED, MESSAGES.text("counted-before"));

    static Comparison of(Result result, StatisticsTable earlier, Setup<?, ?, ?> setup) {
        if (result.category() == Category.WATCHED || !setup.game().hasScore() || !earlier.ranks(result)) {
            return NONE;
        }
        List<Result> bests = earlier.bests(1);
        if (bests.isEmpty()) {
            return worded(Rank.FIRST, result, Text.NONE);
        }
        int best = bests.get(0).score();
        int order = StatisticsTable.bestFirst(earlier.lowScoreIsBest()).compare(result.score(), best);
        Rank rank = order < 0 ? Rank.NEW_BEST : order == 0 ? Rank.EQUALS_BEST : Rank.BELOW_BEST;
        return worded(rank, result, setup.game().describeScore(best, setup.options()));
    }

    /** Whether there is something to celebrate. */
    public boolean isNewBest() {
        return rank == Rank.NEW_BEST;
    }

    private static Comparison worded(Rank rank, Result result, Text best) {
        Text words = MESSAGES.text("rank." + rank.name().toLowerCase(Locale.ROOT), best);
        Category category = result.category();
        return new Comparison(
                rank, category == Category.REGULAR ? words : MESSAGES.text("rank.apart", words, category.label()));
    }

    /** The place of a result. */
    public enum Rank {
        FIRST,
        NEW_BEST,
        EQUALS_BEST,
        BELOW_BEST,
        UNRANKED
    }
}
