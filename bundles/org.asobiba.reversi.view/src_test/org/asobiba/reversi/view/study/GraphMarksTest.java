package org.asobiba.reversi.view.study;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.asobiba.ui.draw.Box;
import org.asobiba.ui.draw.Spot;
import org.junit.jupiter.api.Test;

class GraphMarksTest {
    private static final Box PLOT = new Box(0, 0, 200, 40);

    @Test
    void marksThatAreApartStayOnTheirSpots() {
        List<Spot> spots = List.of(new Spot(20, 20), new Spot(40, 20));

        assertThat(GraphMarks.spread(spots, 10, PLOT)).map(Box::centre).isEqualTo(spots);
    }

    @Test
    void crowdedMarksMoveUpThenDownThenBecomeDots() {
        List<Spot> spots = List.of(new Spot(20, 20), new Spot(22, 20), new Spot(24, 20), new Spot(26, 20));

        assertThat(GraphMarks.spread(spots, 10, PLOT))
                .containsExactly(
                        new Box(15, 15, 10, 10),
                        new Box(17, 3, 10, 10),
                        new Box(19, 27, 10, 10),
                        new Box(24, 18, 4, 4));
    }
}
