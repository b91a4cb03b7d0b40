package org.asobiba.reversi.view.study;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Spot;

/** Keeps the marks of a graph from covering one another. */
final class GraphMarks {
    /** The size of a mark for which there is no room. */
    static final double DOT = 4;

    private static final double GAP = 2;

    private GraphMarks() {}

    /** A square for each spot: on it, or else at the nearest free place straight above or below it, or else a dot. */
    static List<Box> spread(List<Spot> spots, double size, Box plot) {
        List<Box> marks = new ArrayList<>();
        for (Spot spot : spots) {
            marks.add(IntStream.range(0, (int) plot.height())
                    .flatMap(distance -> IntStream.of(-distance, distance))
                    .mapToObj(down -> Box.around(spot, size, size).moved(0, down))
                    .filter(mark -> mark.y() >= plot.y() && mark.bottom() <= plot.bottom())
                    .filter(mark -> marks.stream().noneMatch(other -> other.width() > DOT && touch(mark, other)))
                    .findFirst()
                    .orElse(Box.around(spot, DOT, DOT)));
        }
        return marks;
    }

    private static boolean touch(Box one, Box other) {
        return Math.abs(one.x() - other.x()) < one.width() + GAP && Math.abs(one.y() - other.y()) < one.height() + GAP;
    }
}
