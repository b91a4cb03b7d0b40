package org.asobiba.concentration.view;

import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.asobiba.concentration.preferences.ClockSpeed;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Drawing;
import org.asobiba.ui.draw.Paint;
import org.asobiba.ui.draw.Shape;
import org.asobiba.ui.draw.Spot;
import org.asobiba.ui.draw.Surface;
import org.asobiba.ui.draw.Tint;

/**
 * A stopwatch whose coloured wedge is the time that a player gets. Without a clock, it is grey and struck out.
 *
 * @param speed empty for no clock
 */
record ClockPicture(Optional<ClockSpeed> speed) implements Drawing {
    private static final Spot CENTRE = new Spot(50, 56);
    private static final double RADIUS = 38;

    @Override
    public void draw(Surface surface, Box box) {
        Box square = box.fit(1).scaled(0.92);
        double line = square.width() * 0.06;
        Paint rim = speed.isPresent() ? Tint.INK : Tint.MUTED;
        surface.stroke(
                Shape.from(41, 6)
                        .lineTo(59, 6)
                        .plus(Shape.from(50, 6).lineTo(50, 18))
                        .fitted(square),
                rim,
                line);
        Shape dial = Shape.circle(CENTRE, RADIUS).fitted(square);
        surface.fill(dial, Tint.PANEL);
        speed.ifPresentOrElse(
                known -> {
                    switch (known) {
                        case SLOW -> surface.fill(wedge(290).fitted(square), Tint.GREEN);
                        case NORMAL -> surface.fill(wedge(150).fitted(square), Tint.BLUE);
                        default -> surface.fill(wedge(55).fitted(square), Tint.ORANGE);
                    }
                },
                () -> surface.stroke(Shape.from(8, 96).lineTo(92, 14).fitted(square), Tint.INK, line * 1.3));
        surface.stroke(dial, rim, line);
    }

    private static Shape wedge(int degrees) {
        double radius = RADIUS - 7;
        Stream<Spot> arc = IntStream.rangeClosed(0, degrees / 5)
                .mapToDouble(step -> Math.toRadians(step * 5))
                .mapToObj(angle ->
                        new Spot(CENTRE.x() + radius * Math.sin(angle), CENTRE.y() - radius * Math.cos(angle)));
        return Shape.through(Stream.concat(Stream.of(CENTRE), arc).toList()).closed();
    }
}
