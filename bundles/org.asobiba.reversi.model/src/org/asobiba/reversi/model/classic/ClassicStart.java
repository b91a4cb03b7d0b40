package org.asobiba.reversi.model.classic;

import java.util.List;
import java.util.stream.Stream;
import org.asobiba.core.Dice;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.model.openings.BalancedOpenings;

/** How a new game's board is set. */
public sealed interface ClassicStart {
    /** The four discs in the middle. */
    ClassicStart STANDARD = new Fixed(Line.STANDARD);

    /** The line with which one game begins. */
    Line draw(Dice dice);

    /** Whether a game may have begun with this line, and was not set up by hand. */
    boolean gives(Line line);

    /** The standard start with a side's discs on one to four corners: a1, then h8, h1 and a8. */
    static ClassicStart withCorners(DiscColour colour, int count) {
        long corners = Stream.of(Square.A1, Square.H8, Square.H1, Square.A8)
                .limit(count)
                .mapToLong(Square::bit)
                .sum();
        Position start = colour == DiscColour.BLACK
                ? new Position(Position.START.black() | corners, Position.START.white(), DiscColour.BLACK)
                : new Position(Position.START.black(), Position.START.white() | corners, DiscColour.BLACK);
        return new Fixed(new Line(start, List.of()));
    }

    /** Every game begins with the same line. */
    record Fixed(Line line) implements ClassicStart {
        @Override
        public Line draw(Dice dice) {
            return line;
        }

        @Override
        public boolean gives(Line other) {
            return line.equals(other);
        }
    }

    /** Each game begins with one of the {@link BalancedOpenings}. */
    record Balanced() implements ClassicStart {
        @Override
        public Line draw(Dice dice) {
            return Line.of(Position.START, BalancedOpenings.pick(dice));
        }

        /** The list is not searched, since a save may hold a line of an earlier release's. */
        @Override
        public boolean gives(Line line) {
            return line.start().equals(Position.START) && line.length() == BalancedOpenings.LENGTH;
        }
    }
}
