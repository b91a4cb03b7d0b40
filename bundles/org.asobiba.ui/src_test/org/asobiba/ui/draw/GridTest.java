package org.asobiba.ui.draw;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class GridTest {
    @Property(seed = "1", tries = 200)
    void everyCellLiesInTheAreaAndIsFoundAtItsOwnCentre(
            @ForAll @IntRange(min = 1, max = 13) int columns,
            @ForAll @IntRange(min = 1, max = 13) int rows,
            @ForAll @IntRange(min = 300, max = 2000) int width,
            @ForAll @IntRange(min = 300, max = 1200) int height) {
        Box area = new Box(8, 8, width, height);
        Grid grid = Grid.fit(area, columns, rows, 0.72, 0.12);

        for (int cell = 0; cell < grid.cells(); cell++) {
            Box box = grid.box(cell);
            assertThat(grid.cellAt(box.centre())).hasValue(cell);
            assertThat(box.x()).isBetween(area.x(), area.right() - box.width());
            assertThat(box.y()).isBetween(area.y(), area.bottom() - box.height());
        }
    }

    @Test
    void aGapAndTheOutsideBelongToNoCell() {
        Grid grid = new Grid(new Box(0, 0, 210, 100), 2, 1, 10);

        assertThat(grid.cellAt(new Spot(99, 50))).hasValue(0);
        assertThat(grid.cellAt(new Spot(105, 50))).isEmpty();
        assertThat(grid.cellAt(new Spot(110, 50))).hasValue(1);
        assertThat(grid.cellAt(new Spot(50, -1))).isEmpty();
    }

    @Test
    void aPlaceBetweenRowsIsBetweenTheirBoxes() {
        assertThat(new Grid(new Box(0, 0, 100, 200), 1, 2, 0).box(0, 0.25)).isEqualTo(new Box(0, 25, 100, 100));
    }
}
