package org.asobiba.ui.access;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.eclipse.swt.graphics.Rectangle;
import org.junit.jupiter.api.Test;

class ArrowKeysTest {
    /** Three tiles in the first row, and two in the second. */
    private static final List<Rectangle> TILES = IntStream.range(0, 5)
            .mapToObj(index -> new Rectangle(index % 3 * 100, index / 3 * 80, 100, 80))
            .toList();

    @Test
    void anArrowLeadsToTheNeighbourThatWay() {
        assertThat(from(0, 1, 0)).contains(1);
        assertThat(from(2, -1, 0)).contains(1);
        assertThat(from(1, 0, 1)).contains(4);
        assertThat(from(3, 0, -1)).contains(0);
    }

    @Test
    void downIntoAShortRowLeadsToItsNearestTile() {
        assertThat(from(2, 0, 1)).contains(4);
    }

    @Test
    void theFocusStopsAtAnEdge() {
        assertThat(from(4, 1, 0)).isEmpty();
        assertThat(from(3, -1, 0)).isEmpty();
        assertThat(from(1, 0, -1)).isEmpty();
    }

    private static Optional<Integer> from(int tile, int across, int down) {
        return ArrowKeys.nearest(TILES.get(tile), TILES, across, down);
    }
}
