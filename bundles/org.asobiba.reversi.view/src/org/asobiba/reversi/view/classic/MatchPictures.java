package org.asobiba.reversi.view.classic;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.asobiba.core.option.Options;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.classic.ClassicStart;
import org.asobiba.reversi.preferences.MatchOptions;
import org.asobiba.reversi.preferences.ReversiOptions;
import org.asobiba.reversi.view.board.Diagram;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Drawing;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Spot;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;

/** The pictures for the choices of match play: corners, the clock and the opening. */
final class MatchPictures {
    /** What stands for all the named openings. */
    static final Diagram TIGER = new Diagram("-XO--- -XXX-- --OXX- --O---");

    private static final Diagram BALANCED = new Diagram("--OX-- -XOOX- -OXXO- --XO--");

    /** The minutes that fill the dial. */
    private static final int DIAL_MINUTES = 30;

    private MatchPictures() {}

    static Optional<Drawing> of(String pickerKey, Options options) {
        if (MatchOptions.CORNERS.key().equals(pickerKey)) {
            return Optional.of(corners(
                    options.get(MatchOptions.CORNERS),
                    ReversiOptions.people(options).first()));
        }
        if (MatchOptions.SECOND_CORNERS.key().equals(pickerKey)) {
            return Optional.of(corners(options.get(MatchOptions.SECOND_CORNERS), DiscColour.WHITE));
        }
        if (MatchOptions.MINUTES.key().equals(pickerKey)) {
            return Optional.of((surface, box) -> paintClock(
                    surface,
                    box,
                    options.get(MatchOptions.MINUTES),
                    !options.get(MatchOptions.INCREMENT).isZero()));
        }
        if (MatchOptions.OPENING.key().equals(pickerKey)) {
            return Optional.of(
                    MatchOptions.start(options) instanceof ClassicStart.Fixed fixed
                            ? middleOf(fixed.line().end())
                            : MatchPictures::paintRandom);
        }
        return Optional.empty();
    }

    /** A small board, with the middle's four discs and these corners. */
    private static Diagram corners(int count, DiscColour colour) {
        Object[] corners = IntStream.range(0, 4)
                .mapToObj(corner -> corner < count ? colour.symbol() : '-')
                .toArray();
        return new Diagram(String.format(Locale.ROOT, "%1$c----%3$c --OX-- --XO-- %4$c----%2$c", corners));
    }

    private static Diagram middleOf(Position position) {
        return new Diagram(position.drawing().lines().skip(1).limit(6).collect(Collectors.joining(" ")));
    }

    static void paintRandom(Surface surface, Box box) {
        BALANCED.draw(surface, box);
        Box die = box.fit(1).scaled(0.55);
        surface.card(die, die.size() * 0.2, Tint.YELLOW);
        for (double along : new double[] {0.25, 0.5, 0.75}) {
            surface.fill(Shape.circle(die.part(along, along, 0, 0).centre(), die.size() * 0.09), Tint.BLACK);
        }
    }

    static void paintClock(Surface surface, Box box, int minutes, boolean increment) {
        surface.fill(Shape.rounded(box, box.size() * 0.1), Tint.SUNKEN);
        Box dial = box.fit(1).scaled(0.76);
        double line = dial.size() * 0.07;
        surface.fill(Shape.oval(dial), Tint.WHITE);
        if (minutes == 0) {
            surface.stroke(Shape.from(50, 22).lineTo(50, 50).lineTo(70, 50).fitted(dial), Tint.BLACK.faded(0.3), line);
            surface.stroke(Shape.from(16, 84).lineTo(84, 16).fitted(dial), Tint.MUTED, line);
        } else {
            surface.fill(
                    wedge(360 * Math.min(minutes, DIAL_MINUTES) / DIAL_MINUTES).fitted(dial), Tint.ORANGE);
            surface.stroke(Shape.from(50, 50).lineTo(50, 14).fitted(dial), Tint.BLACK, line * 0.7);
        }
        surface.stroke(Shape.oval(dial), minutes == 0 ? Tint.MUTED : Tint.INDIGO, line);
        if (minutes > 0 && increment) {
            Box plus = dial.part(0.72, 0.62, 0.46, 0.46);
            surface.fill(Shape.oval(plus), Tint.INDIGO);
            surface.stroke(
                    Shape.from(28, 50)
                            .lineTo(72, 50)
                            .plus(Shape.from(50, 28).lineTo(50, 72))
                            .fitted(plus),
                    Tint.PANEL,
                    line);
        }
    }

    /** A slice of a circle in a square of 100, clockwise from the top. */
    private static Shape wedge(int degrees) {
        Stream<Spot> arc = IntStream.rangeClosed(0, degrees / 6)
                .mapToDouble(step -> Math.toRadians(6 * step))
                .mapToObj(angle -> new Spot(50 + 48 * Math.sin(angle), 50 - 48 * Math.cos(angle)));
        return Shape.through(Stream.concat(Stream.of(new Spot(50, 50)), arc).toList())
                .closed();
    }
}
