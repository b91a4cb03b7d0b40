package org.example.gomoku.model;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.asobiba.core.Bot;
import org.asobiba.core.Dice;
import org.junit.jupiter.api.Test;

class GomokuBotTest implements Bot.Thinking {
    private static final List<Integer> SEARCHING_LEVELS = List.of(4, 5, 6);

    @Test
    void everyLevelTakesAWinBeforeItBlocks() {
        for (int level = 1; level <= Strength.LADDER.size(); level++) {
            assertEquals("e9", choice(level, "xxxx.....", "oooo....."));
        }
    }

    @Test
    void aSearchBlocksAFourAndAnOpenThree() {
        for (int level : SEARCHING_LEVELS) {
            assertEquals("c8", choice(level, "x...x...x", "oo.oo...x"));
            String block = choice(level, "x.......x", ".........", ".........", "...ooo...", ".........", "x........");
            assertTrue(List.of("c6", "g6").contains(block), block);
        }
    }

    @Test
    void aSearchFindsAFourAndAThreeAtOnce() {
        for (int level : SEARCHING_LEVELS) {
            assertEquals(
                    "f7",
                    choice(
                            level,
                            "o.......o",
                            ".........",
                            ".oxxx....",
                            ".....x...",
                            ".....x...",
                            ".........",
                            ".........",
                            ".........",
                            "o.......o"));
        }
    }

    @Test
    void anOpenThreeIsAThreatAndABlockedOneIsNot() {
        assertEquals(List.of(11, 15), Threats.in(Boards.of("x...x...x", "...ooo...")));
        assertEquals(List.of(), Threats.in(Boards.of("x.......x", "..xooo...")));
    }

    @Test
    void eachOfTheQuickLevelsBeatsTheOneBelow() {
        for (int level = 2; level <= 4; level++) {
            int wins = 0;
            for (int game = 0; game < 30; game++) {
                wins += beatsTheLevelBelow(level, Stone.ofSeat(game % 2), new Dice(game)) ? 1 : 0;
            }
            assertTrue(wins >= 20, "level " + level + " won only " + wins + " of 30");
        }
    }

    private boolean beatsTheLevelBelow(int level, Stone stone, Dice dice) {
        PublicState view = new PublicState(Position.empty(15), Map.of());
        while (!view.isOver()) {
            Position position = view.position();
            GomokuBot bot = new GomokuBot(Strength.of(position.toMove() == stone ? level : level - 1), dice);
            view = new PublicState(position.with(bot.bestCell(position, this)), Map.of());
        }
        return view.winner().equals(Optional.of(stone));
    }

    private String choice(int level, String... rows) {
        Position position = Boards.of(rows);
        return position.name(new GomokuBot(Strength.of(level), new Dice(1)).bestCell(position, this));
    }

    @Override
    public boolean isCancelled() {
        return false;
    }

    @Override
    public void progress(double fraction) {}
}
