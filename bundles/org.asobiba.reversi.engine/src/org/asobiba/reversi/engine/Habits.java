package org.asobiba.reversi.engine;

import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.asobiba.core.Dice;
import org.asobiba.reversi.model.board.Bitboards;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;

/**
 * The bad habits of a learner, by which a weak level errs. It likes turning many discs, it likes edges and corners
 * whether or not they are good, and now and then it overlooks the danger of a square beside an empty corner.
 *
 * @param greed how many discs of the final lead it would give to turn one more disc now
 * @param carelessness on what share of its turns it forgets about the corners
 */
record Habits(double greed, double carelessness) {
    static final Habits NONE = new Habits(0, 0);

    /** These three are as tempting as so many turned discs. The whim keeps a level from always erring alike. */
    private static final double CORNER_APPEAL = 0.5;

    private static final double EDGE_APPEAL = 0.1;
    private static final double WHIM = 1.5;

    /** The move that appeals most, of all the legal ones, which come best first. */
    Square choose(Position position, List<MoveValue> values, Dice dice) {
        boolean careless = dice.nextInt(100) < 100 * carelessness;
        long overlooked = careless ? Bitboards.around(Bitboards.CORNERS & ~(position.black() | position.white())) : 0;
        Map<Square, Double> appeals = new EnumMap<>(Square.class);
        for (MoveValue value : values) {
            Square square = value.square();
            double seen = (square.isIn(overlooked) ? values.get(0) : value).discs();
            appeals.put(square, seen + greed * (temptation(position, square) + WHIM * dice.nextInt(100) / 100));
        }
        return Collections.max(appeals.entrySet(), Map.Entry.comparingByValue()).getKey();
    }

    private static double temptation(Position position, Square square) {
        double place = square.isIn(Bitboards.CORNERS) ? CORNER_APPEAL : square.isIn(Bitboards.EDGES) ? EDGE_APPEAL : 0;
        return place + Long.bitCount(position.flips(square));
    }
}
