package org.asobiba.concentration.view.editor;

import java.util.ArrayList;
import java.util.List;
import org.asobiba.ui.draw.Box;

/**
 * Where cards lie on printed pages. They touch, so that one cut parts two rows. Lengths are in millimetres.
 *
 * @param width of the part of the paper that may be printed on
 */
record PrintLayout(double width, double height) {
    static final double CARD_WIDTH = 45;
    static final double CARD_HEIGHT = 61;

    int perPage() {
        return columns() * rows();
    }

    /** Shares cards out among pages. Each batch starts a page. */
    <T> List<List<T>> pages(List<List<T>> batches) {
        List<List<T>> pages = new ArrayList<>();
        for (List<T> batch : batches) {
            for (int from = 0; from < batch.size(); from += perPage()) {
                pages.add(batch.subList(from, Math.min(batch.size(), from + perPage())));
            }
        }
        return pages;
    }

    /** The place of a page's card, counted from 0. On paper smaller than one card, the card shrinks. */
    Box place(int card) {
        double scale = Math.min(1, Math.min(width / CARD_WIDTH, height / CARD_HEIGHT));
        double across = CARD_WIDTH * scale;
        double down = CARD_HEIGHT * scale;
        return new Box(
                (width - columns() * across) / 2 + card % columns() * across,
                (height - rows() * down) / 2 + card / columns() * down,
                across,
                down);
    }

    private int columns() {
        return Math.max(1, (int) (width / CARD_WIDTH));
    }

    private int rows() {
        return Math.max(1, (int) (height / CARD_HEIGHT));
    }
}
