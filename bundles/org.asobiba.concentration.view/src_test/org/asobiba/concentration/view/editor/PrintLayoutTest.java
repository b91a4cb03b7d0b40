package org.asobiba.concentration.view.editor;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class PrintLayoutTest {
    @Test
    void sixteenCardsFitOnA4OrLetterAndNoneLeavesThePaper() {
        for (PrintLayout paper : List.of(new PrintLayout(194, 281), new PrintLayout(200, 263))) {
            assertEquals(16, paper.perPage());
            assertTrue(paper.place(0).x() >= 0 && paper.place(0).y() >= 0);
            assertTrue(
                    paper.place(15).right() <= paper.width() && paper.place(15).bottom() <= paper.height());
        }
        assertEquals(30, new PrintLayout(30, 100).place(0).right(), 0.001);
    }

    @Test
    void eachSideStartsAPage() {
        List<List<String>> pages =
                new PrintLayout(194, 281).pages(List.of(Collections.nCopies(18, "a"), Collections.nCopies(18, "A")));
        assertEquals(List.of(16, 2, 16, 2), pages.stream().map(List::size).toList());
    }
}
