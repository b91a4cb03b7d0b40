package org.asobiba.concentration.preferences;

import java.util.List;
import java.util.Map;
import org.asobiba.core.Dealer;
import org.asobiba.core.Dice;
import org.asobiba.core.option.Options;

/** Decides which faces of a classic deck a game shows. It is the same for all of them, so a change of deck shows at once. */
record ClassicDealer() implements Dealer {
    private static final int ORDERS = 1_000_000;

    /** Dice for the faces, whose throws have nothing to do with those of the deal or of the computer players. */
    static Dice diceFor(long seed) {
        return new Dice(new Dice(seed ^ 0x6465636B73L).nextLong());
    }

    @Override
    public Options prepare(Options options, long seed, List<Map<String, String>> records) {
        return options.with(
                DealtCards.OPTION, new DealtCards.Shuffled(diceFor(seed).nextInt(ORDERS)).text());
    }

    @Override
    public boolean isSlow() {
        return false;
    }
}
